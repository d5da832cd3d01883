import { Link } from 'wouter'
import { ACADEMY_PATH } from '../../data/paths.ts'
import { useAcademy } from '../../data/useAcademy.ts'
import styles from './Academy.module.css'
import { NextStep, nextIn } from './NextStep.tsx'

/** The visitor's next step at the academy, as a panel for any page. A graduate gets none. */
export function NextInAcademy() {
  const { data } = useAcademy()
  if (!data || !nextIn(data)) return null
  const beaten = data.opponents.filter(({ status }) => status === 'beaten').length
  return (
    <section className="panel" aria-label="The Academy">
      <header className={styles.heading}>
        <h2>The Academy</h2>
        <Link href={ACADEMY_PATH}>
          {beaten > 0
            ? `${beaten} of ${data.opponents.length} beaten`
            : `Meet all ${data.opponents.length}`}
        </Link>
      </header>
      <NextStep academy={data} />
    </section>
  )
}
