import { Link } from 'wouter'
import { ACADEMY_PATH } from '../../data/paths.ts'
import { useAcademy } from '../../data/useAcademy.ts'
import { Tutorial } from '../tutorial/Tutorial.tsx'
import styles from './Academy.module.css'
import { Meeting } from './Meeting.tsx'
import { nextIn } from './NextStep.tsx'

/** The end of the lessons, and the way into a first duel. */
function Graduation() {
  const { data } = useAcademy()
  const next = data && nextIn(data)
  return (
    <section className="panel">
      <header className={styles.heading}>
        <h2>You are ready</h2>
        <Link href={ACADEMY_PATH}>To the academy</Link>
      </header>
      {next && <Meeting opponent={next} as="Next" />}
    </section>
  )
}

export default function TutorialPage() {
  return <Tutorial graduation={<Graduation />} />
}
