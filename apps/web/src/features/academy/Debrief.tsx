import type { Debrief as Told, View } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import clsx from 'clsx'
import { useId } from 'react'
import { useCall } from '../../data/useCall.ts'
import { Failure } from '../../ui/Failure.tsx'
import { Graduate } from './Graduate.tsx'
import styles from './Introduction.module.css'
import { Meeting } from './Meeting.tsx'

function tally({ chances, taken }: Told) {
  if (chances === 0) return 'You won before it could show.'
  const all = chances === 1 ? 'it' : 'them all'
  return `That gave you ${counted(chances, 'chance')}, and you took ${taken === chances ? all : taken || 'none'}.`
}

/** Someone who won some other way is not praised for reading what they did not. */
const Exploited = ({ told }: { told: Told }) => (
  <div className={clsx('parchment', styles.exploited)}>
    <p className="eyebrow">
      {told.taken * 2 > told.chances ? 'What you exploited' : 'What there was to exploit'}
    </p>
    <p>
      <b>{told.opponent.habit?.tell}</b> {tally(told)}
    </p>
    <p className="soft">{told.opponent.habit?.counter}</p>
  </div>
)

/** What a finished duel at the academy teaches its pupil, and whom they meet next. */
export function Debrief({ view: { id, result, seat } }: { view: View }) {
  const { data, error } = useCall(
    'GET /api/academy/duels/:id',
    { params: { id } },
    { version: useId() },
  )
  if (!data) return <Failure message={error?.message} />
  const won = result?.winner === seat
  const next = won ? data.next : data.opponent
  return (
    <div aria-live="polite">
      {won && <Exploited told={data} />}
      <div className={styles.sequel}>
        {next ? <Meeting opponent={next} as={won ? 'Next' : 'Once more'} /> : <Graduate />}
      </div>
    </div>
  )
}
