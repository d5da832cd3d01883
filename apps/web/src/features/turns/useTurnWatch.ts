import { matchPath, type OwnDuel } from '@wandplay/protocol'
import { useEffect, useRef, useState } from 'react'
import { useLocation } from 'wouter'
import {
  type FetchedTurns,
  isHere,
  isPressing,
  useTurns,
  waitingElsewhere,
} from '../../data/useTurns.ts'
import { withAlerts } from './withAlerts.ts'

/** Not the duel that the player has just come from, since they saw it turn. */
const isNew = ({ id, round }: OwnDuel, before: FetchedTurns) =>
  matchPath(id) !== before.path &&
  !before.duels.some((old) => old.id === id && old.round === round && old.waitsOn === 'you')

/** Keeps the list of turns current, and gives the duel on another page that needs the player most. */
export function useTurnWatch() {
  const [path] = useLocation()
  // No `turn` tells of the moves in a fast duel, so one that is being played elsewhere is followed.
  const pressing = useTurns().data?.duels.filter((duel) => isPressing(duel) && !isHere(duel)) ?? []
  const followed = pressing.map(({ id }) => `match:${id}` as const).sort()
  const { data, mutate } = useTurns(['turn', 'called', ...followed])
  const before = useRef(data)
  const [turned, setTurned] = useState<string[]>([])

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page looks again
  useEffect(() => {
    mutate()
    withAlerts(({ readySound }) => readySound())
    return () => setTurned([])
  }, [mutate, path])

  useEffect(() => {
    const earlier = before.current
    before.current = data
    const fresh = earlier && waitingElsewhere(data).filter((duel) => isNew(duel, earlier))
    if (!fresh?.length) return
    setTurned((ids) => [...ids, ...fresh.map(({ id }) => id)])
    for (const duel of fresh) withAlerts(({ alertTo }) => alertTo(duel))
  }, [data])

  return {
    duel: waitingElsewhere(data).find((duel) => isPressing(duel) || turned.includes(duel.id)),
    dismiss: () => setTurned([]),
  }
}
