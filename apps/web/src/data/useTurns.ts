import type { Source } from '@wandplay/client'
import { isFast, matchPath, type OwnDuel, type Turns } from '@wandplay/protocol'
import { usePlayer } from './identity.ts'
import { useCall } from './useCall.ts'

async function extend(answer: Promise<Turns>) {
  const path = location.pathname
  const turns = await answer
  return { ...turns, path }
}

export type FetchedTurns = Awaited<ReturnType<typeof extend>>

/** The player's unfinished duels. `useTurnWatch` keeps them current for every page. */
export const useTurns = (live?: Source[]) =>
  useCall('GET /api/turns', usePlayer() ? {} : null, { extend, live, revalidateOnMount: false })

/** The duel on this page is followed live, and the list may be behind on it. */
export const isHere = ({ id }: OwnDuel) => matchPath(id) === location.pathname

/** The list is behind, too, on the duel that the player has just left, until it is fetched again. */
export const waitingElsewhere = (turns: FetchedTurns | undefined) =>
  turns?.duels.filter(
    (duel) => duel.waitsOn === 'you' && !isHere(duel) && matchPath(duel.id) !== turns.path,
  ) ?? []

/** On a clock of seconds. */
export const isPressing = ({ deadline, clock }: OwnDuel) => deadline !== null && isFast(clock)
