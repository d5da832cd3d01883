import { matchPath, type OwnDuel } from '@wandplay/protocol'
import { useEffect, useRef } from 'react'
import { useLocation } from 'wouter'
import {
  type FetchedTurns,
  isHere,
  isPressing,
  useTurns,
  waitingElsewhere,
} from '../../data/useTurns.ts'
import { withSound } from './sound.ts'

/** Not the duel that the player has just come from, since they saw it turn. */
const isNew = ({ id, round }: OwnDuel, before: FetchedTurns) =>
  matchPath(id) !== before.path &&
  !before.duels.some((old) => old.id === id && old.round === round && old.waitsOn === 'you')

/** Keeps the list of turns current, and gives a duel on another page whose clock is running out. */
export function useTurnWatch() {
  const [path] = useLocation()
  // No `turn` tells of the moves in a fast duel, so one that is being played elsewhere is followed.
  const pressing = useTurns().data?.duels.filter((duel) => isPressing(duel) && !isHere(duel)) ?? []
  const followed = pressing.map(({ id }) => `match:${id}` as const).sort()
  const { data, mutate } = useTurns(['turn', 'called', ...followed])
  const before = useRef(data)

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page looks again
  useEffect(() => {
    mutate()
    withSound(({ readySound }) => readySound())
  }, [mutate, path])

  useEffect(() => {
    const earlier = before.current
    before.current = data
    const fresh = earlier && waitingElsewhere(data).filter((duel) => isNew(duel, earlier))
    for (const duel of fresh ?? []) withSound(({ alertTo }) => alertTo(duel))
  }, [data])

  return waitingElsewhere(data).find(isPressing)
}
