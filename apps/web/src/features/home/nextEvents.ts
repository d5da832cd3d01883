import type { TournamentList, TournamentSummary } from '@wandplay/protocol'

const isOpen = ({ status }: TournamentSummary) => status === 'open'
const isRunning = ({ status }: TournamentSummary) => status === 'running'
const startOf = ({ startsAt }: TournamentSummary) => startsAt ?? Number.MAX_SAFE_INTEGER

/** A tournament under way, the viewer's own if they have one, and the next to begin. */
export function eventsIn({ yours, current }: Pick<TournamentList, 'yours' | 'current'>) {
  const all = [...yours, ...current]
  const [next] = all.filter(isOpen).sort((one, other) => startOf(one) - startOf(other))
  return [all.find(isRunning), next].filter((event) => event !== undefined)
}
