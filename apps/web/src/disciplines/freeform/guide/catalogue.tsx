import { MISSES_TO_FORFEIT, signed } from '@wandplay/rules'
import { DEFAULT_PENALTY, rungName, SPELLS, tellEffect } from '@wandplay/rules/freeform'
import { House } from '../../../match/prose.tsx'
import { FAMILIES, FAMILY_NAMES, spellsIn } from '../spells/families.ts'
import { MoveName } from '../spells/MoveName.tsx'
import styles from './guide.module.css'

export const Catalogue = () => (
  <>
    <p>A game master may have magicians choose from a list of set spells, called formulas.</p>
    <House>This list is ours. Harm is counted in levels of health.</House>
    {FAMILY_NAMES.map((family) => (
      <table key={family} className={styles.table}>
        <caption>
          <b>{family}.</b> {FAMILIES[family]}
        </caption>
        <thead>
          <tr>
            <th>Spell</th>
            <th>Difficulty</th>
            <th>Effect</th>
          </tr>
        </thead>
        <tbody>
          {spellsIn(family).map((id) => (
            <tr key={id}>
              <th scope="row">
                <MoveName sign={id} /> <small>{SPELLS[id].schools.join(', ')}</small>
              </th>
              <td>{rungName(SPELLS[id].difficulty)}</td>
              <td>{tellEffect(SPELLS[id].effect)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    ))}
  </>
)

export const Rounds = () => (
  <>
    <p>Most spells take one round. The mightiest take longer.</p>
    <House>
      Everyone rolls to cast. Then Shatter strikes, guards go up, attacks land, and rites take
      effect. Shatter needs no opposed roll, and hurts anyone who tried a guard or a rite. A spell
      that is sent back attacks its own caster, with the Magic of whoever sent it.
    </House>
    <House>
      Fiend is begun in one round, for all to see, and rolled if you choose it again in the next.
      Willpower resists it. Being silenced or bound, and any bonus or penalty, lasts one round, and
      nobody is held two rounds running.
    </House>
    <House>
      Comas are counted last, so duelists who fall together draw. At the round limit the healthiest
      side wins. Missing {MISSES_TO_FORFEIT} rounds in a row forfeits.
    </House>
  </>
)

export const Described = () => (
  <>
    <p>
      With a game master, describe any spell you like. They set its difficulty and what it does, ask
      for more time, or disallow it. They may also allow formulas only, or make a spell that is
      invented on the spot harder to roll.
    </p>
    <House>
      Improvising is {signed(-DEFAULT_PENALTY)} unless the game master sets another penalty. A
      listed spell that you have not learnt counts as improvised.
    </House>
  </>
)
