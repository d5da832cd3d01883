import { matchPath } from '@wandplay/protocol'
import { useSyncExternalStore } from 'react'
import { navigate } from 'wouter/use-browser-location'
import { entrancePath } from '../account/paths.ts'
import { server } from '../app/server.ts'
import { currentPlayer } from '../player/identity.ts'

// The seek belongs to the tab, not to a page, so that it lasts while the player looks around.

export const QUEUE_PATH = '/queue'
/** Warning enough that a move meant for a practice duel does not land in the rated one. */
const SUMMONS_MS = 1500

type Seek =
  | { stage: 'idle' | 'paired' }
  | { stage: 'waiting'; since: number; cancel(): void }
  | { stage: 'refused'; reason: string }

let seek: Seek = { stage: 'idle' }
const listeners = new Set<() => void>()

function show(next: Seek) {
  seek = next
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void) {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

export const useSeek = () => useSyncExternalStore(subscribe, () => seek)

function summon(match: string) {
  function go() {
    const { pathname } = location
    navigate(matchPath(match), { replace: [QUEUE_PATH, matchPath(match)].includes(pathname) })
    show({ stage: 'idle' })
  }
  if (location.pathname === QUEUE_PATH) return go()
  show({ stage: 'paired' })
  setTimeout(go, SUMMONS_MS)
}

export function startSeek(discipline: string) {
  if (seek.stage === 'waiting' || seek.stage === 'paired') return
  const stop = new AbortController()
  const waiting: Seek = { stage: 'waiting', since: Date.now(), cancel: () => stop.abort() }
  show(waiting)
  server.seek(discipline, stop.signal).then(
    (match) => match && summon(match),
    (error) => seek === waiting && show({ stage: 'refused', reason: error.message }),
  )
}

export function cancelSeek() {
  if (seek.stage === 'waiting') seek.cancel()
  show({ stage: 'idle' })
}

export function forgetRefusal() {
  if (seek.stage === 'refused') show({ stage: 'idle' })
}

/** Goes to the queue, by way of signing up for those who have no account. */
export async function seekRatedDuel(discipline: string) {
  const player = await currentPlayer()
  if (player?.kind !== 'account') return navigate(entrancePath('signup', QUEUE_PATH))
  startSeek(discipline)
  if (location.pathname !== QUEUE_PATH) navigate(QUEUE_PATH)
}
