import { signed } from '@wandplay/rules'
import { castingOdds, type Effort, spreadOf, THROWS } from '@wandplay/rules/freeform'
import { percent } from '../../../ui/percent.ts'
import styles from './Spread.module.css'

const OUTCOMES = [
  { key: 'free', says: 'works freely' },
  { key: 'strained', says: 'works, with strain' },
  { key: 'failed', says: 'fails' },
  { key: 'botched', says: 'fails, with strain' },
] as const

const TALLEST = 19

/** The nine totals of 4dF, each as tall as it is likely and coloured by what it would do. */
export function Spread({ caster, difficulty }: { caster: Effort; difficulty: number }) {
  const odds = castingOdds(caster, difficulty)
  return (
    <section className={styles.spread} aria-label="The odds">
      <div className={styles.bars} aria-hidden="true">
        {spreadOf(caster, difficulty).map(({ total, ways, verdict }) => (
          <span key={total} title={`${ways} in ${THROWS}`}>
            <i className={styles[verdict]} style={{ height: `${(ways / TALLEST) * 2.6}rem` }} />
            {total === 0 ? 0 : signed(total)}
          </span>
        ))}
      </div>
      <ul>
        {OUTCOMES.map(({ key, says }) => (
          <li key={key} title={`${Math.round(odds[key] * THROWS)} in ${THROWS}`}>
            <i className={styles[key]} /> <b>{percent(odds[key])}</b> {says}
          </li>
        ))}
      </ul>
    </section>
  )
}
