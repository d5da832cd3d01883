import { isSlow, matchPath, type OwnDuel } from '@wandplay/protocol'
import useSWR, { type SWRConfiguration } from 'swr'
import { server } from '../app/server.ts'
import { usePlayer } from '../player/identity.ts'

async function fetchTurns() {
  const { duels, time } = await server.turns()
  return { duels, clockOffset: time - Date.now(), path: location.pathname }
}

export type FetchedTurns = Awaited<ReturnType<typeof fetchTurns>>

/** The player's unfinished duels. `TurnWatch` keeps them current for every page. */
export const useTurns = (options?: SWRConfiguration<FetchedTurns>) =>
  useSWR(usePlayer() && 'turns', fetchTurns, { revalidateOnMount: false, ...options })

/** The duel on this page is followed live, and the list may be behind on it. */
export const isHere = ({ id }: OwnDuel) => matchPath(id) === location.pathname

export const waitsElsewhere = (duel: OwnDuel) => duel.waitsOn === 'you' && !isHere(duel)

/** On a clock of seconds. */
export const isPressing = ({ deadline, clock }: OwnDuel) => deadline !== null && !isSlow(clock)
