import { capitalised, signed } from '@wandplay/rules'
import {
  GIFTS_A_LEVEL,
  GRADE_IDS,
  GRADES,
  purchasesFor,
  RECOMMENDED_CEILING,
  rungName,
  SCHOOLS,
} from '@wandplay/rules/freeform'
import { House } from '../../../match/prose.tsx'
import styles from './guide.module.css'

export const Rest = () => (
  <>
    <p>
      Each hour of unbroken rest brings back a level of health. Below Terrible you lie in a coma
      until you are back to Terrible. A magician with Mana loses that instead: below Terrible they
      stay awake, but cannot cast.
    </p>
    <House>Rest heals strain first and then wounds, and restores Mana at the same pace.</House>
  </>
)

export const Gifts = () => (
  <>
    <p>
      Nobody has Magic by default. It costs {GIFTS_A_LEVEL.general} gifts a level, starting at Poor,
      up to a limit set by the game master. The usual limit is {rungName(RECOMMENDED_CEILING)},
      which comes to {purchasesFor(RECOMMENDED_CEILING) * GIFTS_A_LEVEL.general} gifts. A
      specialisation costs half. A spell that needs several uses the lowest.
    </p>
    <House>
      The schools are {SCHOOLS.join(', ')}. Each is bought from Poor up, and general Magic stands in
      for any that it beats.
    </House>
  </>
)

export const Restrictions = () => (
  <>
    <p>
      Magic may need words, gestures or a staff, or may risk insanity. The game master decides
      whether these come with the power or count as faults.
    </p>
    <House>
      Duelists need words and gestures, so Hush and Briars stop them casting. Gust does the same to
      one who needs a staff. With insanity, a natural −4 also costs a level of Willpower, which rest
      does not restore. A fault is worth one gift.
    </House>
  </>
)

export const Enchanting = () => (
  <>
    <p>
      Making a magic item is a spell that takes days or years. A stronger item is harder, slower and
      dearer, and the components are used up whether or not it works.
    </p>
    <House>
      A game master settles it between encounters, and may change these terms. An item adds its
      bonus to Magic rolls in one school, and only the best item counts.
    </House>
    <table className={styles.table}>
      <thead>
        <tr>
          <th>Item</th>
          <th>Difficulty</th>
          <th>Takes</th>
        </tr>
      </thead>
      <tbody>
        {GRADE_IDS.map((grade) => {
          const { bonus, difficulty, days, components } = GRADES[grade]
          return (
            <tr key={grade}>
              <th scope="row">
                {capitalised(grade)} {signed(bonus)}
              </th>
              <td>{rungName(difficulty)}</td>
              <td>
                {days} days, and components worth {components}
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  </>
)
