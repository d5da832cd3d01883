import clsx from 'clsx'
import { useAcademy } from '../../data/useAcademy.ts'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import styles from './Academy.module.css'
import { NextStep } from './NextStep.tsx'
import { OtherMagic } from './OtherMagic.tsx'
import { Path } from './Path.tsx'

export default function AcademyPage() {
  const { data, error, mutate } = useAcademy()
  if (!data && error) {
    return <Unavailable title="The academy cannot be shown" error={error} retry={mutate} />
  }
  if (!data) return <Loading>Calling the roll…</Loading>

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
      <Path opponents={data.opponents} />
      <p className={clsx('soft', styles.note)}>
        Ranks here are lent for the lesson. Nothing at the academy touches the ladder.
      </p>
      <OtherMagic academy={data} />
    </div>
  )
}
