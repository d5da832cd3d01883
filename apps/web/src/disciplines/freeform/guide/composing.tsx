import { capitalised, signed } from '@wandplay/rules'
import {
  EFFECT_IDS,
  EFFECTS,
  LASTING_ROUNDS,
  levelName,
  MAX_KEPT,
  REACH_PRICES,
  TOUCH_PENALTY,
} from '@wandplay/rules/freeform'
import { Entries, House } from '../../../match/prose.tsx'
import { Term } from '../../../match/Term.tsx'
import { ABOUT } from '../compose/effects.ts'
import { Spellbook } from '../compose/Spellbook.tsx'
import { MoveName } from '../spells/MoveName.tsx'
import { signOf } from '../spells/Sigil.tsx'
import styles from './guide.module.css'

const Prices = () => (
  <table className={`${styles.table} ${styles.parts}`}>
    <thead>
      <tr>
        <th>Effect</th>
        <th>Difficulty, by strength</th>
      </tr>
    </thead>
    <tbody>
      {EFFECT_IDS.map((effect) => {
        const { prices, lasting } = EFFECTS[effect]
        const steps = Object.entries(prices).map(([strength, level], _, all) =>
          all.length > 1 ? `${strength}\u00a0${levelName(level)}` : levelName(level),
        )
        return (
          <tr key={effect}>
            <th scope="row">
              <MoveName sign={signOf({ effect })} title={capitalised(effect)} />{' '}
              <small>{ABOUT[effect].does}</small>
            </th>
            <td>
              {steps.join(', ')}
              {lasting && <small> {signed(lasting)} to make it last</small>}
            </td>
          </tr>
        )
      })}
    </tbody>
  </table>
)

export const Composing = () => (
  <>
    <p>There is no fixed list: you say what a spell should do, and it is given a difficulty.</p>
    <House>
      With no game master, you build it from parts and the rules price it. Compose in a duel, or
      here at your leisure. Your spellbook keeps {MAX_KEPT}, and nobody sees one until you cast it.
    </House>
    <Spellbook />
    <Prices />
    <Entries>
      <Term name="Reach">
        One target, or {signed(REACH_PRICES.all)} for every foe or your whole side. An attack by
        touch is {signed(REACH_PRICES.touch)}, but you resist at {signed(-TOUCH_PENALTY)} in the
        round that you try it. No spell is easier than Poor.
      </Term>
      <Term name="Duration">
        A lasting spell works again, at strength 1, in each of the next {LASTING_ROUNDS} rounds.
        Bracing or Mend ends a harmful one, and Shatter a helpful one. You bear one of each at most:
        a new one takes the old one’s place.
      </Term>
      <Term name="Resisted by">
        Agility, for a bolt, or Willpower, for a charm. A ward or a reflection meets only one kind.
      </Term>
      <Term name="Schools">
        A charm is mind magic, and a bolt is fire, storm or life. A drain needs life too, and a bolt
        at every foe storm. Guards are warding, with mind to reflect a charm. Shatter is storm, Mend
        life, Kindle fire, and a summons summoning.
      </Term>
    </Entries>
  </>
)
