import clsx from 'clsx'
import { Link } from 'wouter'
import { TUTORIAL_PATH } from '../../data/paths.ts'
import { useAcademy } from '../../data/useAcademy.ts'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { LESSONS } from '../tutorial/lessons.ts'
import styles from './Academy.module.css'
import { lessonsDone, NextStep } from './NextStep.tsx'
import { Path } from './Path.tsx'

export default function AcademyPage() {
  const { data, error, mutate } = useAcademy()
  if (!data && error) {
    return <Unavailable title="The academy cannot be shown" error={error} retry={mutate} />
  }
  if (!data) return <Loading>Calling the roll…</Loading>

  const done = lessonsDone(data)
  const ways = [
    {
      title: 'Tutorial',
      hint: done > 0 ? `${done} of ${LESSONS.length} lessons` : 'Five minutes',
      href: TUTORIAL_PATH,
    },
    { title: 'Puzzles', hint: 'One a day', href: '/puzzles' },
    { title: 'Rules', hint: 'In full', href: '/rules' },
  ]
  return (
    <div className={styles.page}>
      <header className="masthead">
        <PageTitle title="The Academy" />
        <p className={clsx('soft', styles.note)}>
          Everyone has a habit. Learn to read it, from Basic to Grand Master.
        </p>
      </header>
      <section className={clsx('parchment', styles.next)} aria-labelledby="next-step">
        <h2 id="next-step" className="visually-hidden">
          Your next step
        </h2>
        <NextStep academy={data} />
      </section>
      <nav className={styles.ways} aria-label="Ways to learn">
        {ways.map(({ title, hint, href }) => (
          <Link key={href} href={href}>
            {title} <small>{hint}</small>
          </Link>
        ))}
      </nav>
      <Path opponents={data.opponents} />
      <p className={clsx('soft', styles.note)}>
        Ranks here are lent for the lesson. Nothing at the academy touches the ladder.
      </p>
    </div>
  )
}
