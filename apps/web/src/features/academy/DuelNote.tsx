import type { View } from '@wandplay/protocol'
import clsx from 'clsx'
import { useAcademy } from '../../data/useAcademy.ts'
import styles from './Academy.module.css'
import { Clue } from './Meeting.tsx'

/** Beside a duel at the academy: what it teaches, and any hint that the pupil has had. */
export default function DuelNote({ view }: { view: View }) {
  const opponent = useAcademy().data?.opponents.find(({ match }) => match === view.id)
  if (!opponent) return null
  return (
    <section className={clsx('panel', styles.aside)} aria-label="The lesson">
      <p>{opponent.brief}</p>
      <Clue opponent={opponent} />
    </section>
  )
}
