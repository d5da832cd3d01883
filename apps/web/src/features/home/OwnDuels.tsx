import type { OwnDuel } from '@wandplay/protocol'
import clsx from 'clsx'
import { server } from '../../data/server.ts'
import { isPressing, useTurns } from '../../data/useTurns.ts'
import { timeLeft } from '../../match/durations.ts'
import { Failure } from '../../ui/Failure.tsx'
import { useNow } from '../../ui/useNow.ts'
import { Alerts } from '../turns/Alerts.tsx'
import { DuelList } from './DuelList.tsx'
import styles from './OwnDuels.module.css'

const TICK_MS = 20_000

const GROUPS = [
  { waitsOn: 'you', title: 'Your move', verb: 'Play' },
  { waitsOn: 'others', title: 'Waiting on others', verb: 'Look in' },
  { waitsOn: 'nobody', title: 'Practice', verb: 'Return' },
] as const

interface GroupProps {
  title: string
  verb: string
  duels: OwnDuel[]
  remark(duel: OwnDuel): string | null
}

function Group({ title, duels, ...rest }: GroupProps) {
  if (duels.length === 0) return null
  return (
    <section aria-label={title}>
      <h3>
        {title} <span className="badge">{duels.length}</span>
      </h3>
      <DuelList duels={duels} {...rest} />
    </section>
  )
}

/** The player's unfinished duels: first those that wait on them, the soonest deadline on top. */
export function OwnDuels() {
  const { data, error } = useTurns()
  // Only to draw again: a list that has just come needs the very time.
  useNow(TICK_MS)
  if (!data?.duels.length && !error) return null

  function remark(duel: OwnDuel) {
    if (isPressing(duel)) return 'clock running'
    const now = server.pulse.now()
    return duel.deadline === null ? null : `${timeLeft((duel.deadline - now) / 1000)} left`
  }

  return (
    <section className={clsx('parchment', styles.own)}>
      <h2>Your unfinished duels</h2>
      <Failure message={error?.message} />
      {GROUPS.map(({ waitsOn, ...group }) => (
        <Group
          key={waitsOn}
          {...group}
          duels={data?.duels.filter((duel) => duel.waitsOn === waitsOn) ?? []}
          remark={remark}
        />
      ))}
      <Alerts />
    </section>
  )
}
