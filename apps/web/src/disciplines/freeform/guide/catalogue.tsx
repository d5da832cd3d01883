import { MISSES_TO_FORFEIT, signed } from '@wandplay/rules'
import { MAX_PENALTY, PATIENCE, rungName, SPELLS, tellSpell } from '@wandplay/rules/freeform'
import { House } from '../../../match/prose.tsx'
import { FAMILIES, FAMILY_NAMES, spellsIn } from '../spells/families.ts'
import { MoveName } from '../spells/MoveName.tsx'
import styles from './guide.module.css'

export const Catalogue = () => (
  <>
    <p>A game master may have magicians choose from a list of set spells, called formulas.</p>
    <House>
      This list is ours. Each spell is made of the parts above, at the same prices, and you can
      rework any of them in a duel. Harm is counted in levels of health.
    </House>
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
              <td>{tellSpell(SPELLS[id])}</td>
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
      A summons such as Fiend is begun in one round, for all to see, and rolled if you choose it
      again in the next. Being silenced or bound, and any bonus or penalty, lasts one round, and
      nobody is held two rounds running.
    </House>
    <House>
      Magic that is held back turns on its holder. Once your side has gone {PATIENCE} rounds running
      without rolling for an attack or a Shatter, each further such round costs you a level of
      health, as strain. A round in which you are held does not count. Under a game master there is
      no such rule.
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
      invented on the spot harder to roll. Between fights you can cast from your sheet in the same
      way.
    </p>
    <House>
      Improvising costs nothing unless the host or game master sets a penalty, of up to{' '}
      {signed(-MAX_PENALTY)}. It then falls on composed and described spells, and on a listed one
      that you have not learnt.
    </House>
    <p>
      Left to the game master: what a described spell does to the story, how long a mighty one
      takes, what else comes of a natural −4 or +4, what madness looks like, and which components an
      enchantment calls for.
    </p>
  </>
)
