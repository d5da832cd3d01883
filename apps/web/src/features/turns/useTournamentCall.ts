import { isFast, matchPath } from '@wandplay/protocol'
import { useEffect } from 'react'
import { useLocation } from 'wouter'
import { isHere, useTurns } from '../../data/useTurns.ts'

/** Nobody is taken to a duel twice, so they can step out to look at the standings. */
const entered = new Set<string>()

/** Takes an entrant to their duel, unless they are in another or in no hurry. True on the way there. */
export function useTournamentCall() {
  const [, navigate] = useLocation()
  const playing = useTurns().data?.duels.filter(({ status }) => status === 'playing') ?? []
  const here = playing.find(isHere)?.id
  const due = playing.find(
    ({ id, origin, clock }) => origin === 'tournament' && isFast(clock) && !entered.has(id),
  )
  const bound = here ? undefined : due?.id
  useEffect(() => {
    if (here) entered.add(here)
    if (bound) navigate(matchPath(bound))
  }, [here, bound, navigate])
  return bound !== undefined
}
