import { isSlow, matchPath, type OwnDuel } from '@wandplay/protocol'
import useSWR, { type SWRConfiguration } from 'swr'
import { usePlayer } from './identity.ts'
import { server } from './server.ts'

async function fetchTurns() {
  const path = location.pathname
  const { duels, time } = await server.turns()
  return { duels, clockOffset: time - Date.now(), path }
}

export type FetchedTurns = Awaited<ReturnType<typeof fetchTurns>>

/** The player's unfinished duels. `useTurnWatch` keeps them current for every page. */
export const useTurns = (options?: SWRConfiguration<FetchedTurns>) =>
  useSWR(usePlayer() && 'turns', fetchTurns, { revalidateOnMount: false, ...options })

/** The duel on this page is followed live, and the list may be behind on it. */
export const isHere = ({ id }: OwnDuel) => matchPath(id) === location.pathname

/** The list is behind, too, on the duel that the player has just left, until it is fetched again. */
export const waitingElsewhere = (turns: FetchedTurns | undefined) =>
  turns?.duels.filter(
    (duel) => duel.waitsOn === 'you' && !isHere(duel) && matchPath(duel.id) !== turns.path,
  ) ?? []

/** On a clock of seconds. */
export const isPressing = ({ deadline, clock }: OwnDuel) => deadline !== null && !isSlow(clock)
