import { matchPath } from '@wandplay/protocol'
import { useSyncExternalStore } from 'react'
import { navigate } from 'wouter/use-browser-location'
import { currentPlayer } from '../../data/identity.ts'
import { entrancePath, inDiscipline } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import { LISTINGS } from '../../disciplines/registry.ts'

// The seek belongs to the tab, not to a page, so that it lasts while the player looks around.

export const QUEUE_PATH = '/queue'
export const queuePath = (discipline: string) => inDiscipline(QUEUE_PATH, discipline)
/** The discipline whose queue this address is, if any. */
export const queuedAt = (path: string) => LISTINGS.find(({ id }) => queuePath(id) === path)?.id

/** Warning enough that a move meant for a practice duel does not land in the rated one. */
const WARNING_MS = 1500

type Seek =
  | { stage: 'idle' }
  | { stage: 'paired' }
  | { stage: 'waiting'; discipline: string; player: string; since: number; cancel(): void }
  | { stage: 'refused'; discipline: string; reason: string }

let seek: Seek = { stage: 'idle' }
/** Settles once the server has let go of the last seek, so that leaving cannot undo the next. */
let settled: Promise<unknown> = Promise.resolve()
const listeners = new Set<() => void>()

function show(next: Seek) {
  seek = next
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void) {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

export const currentSeek = () => seek
export const useSeek = () => useSyncExternalStore(subscribe, currentSeek)

function goToMatch(match: string) {
  function go() {
    const { pathname } = location
    navigate(matchPath(match), {
      replace: Boolean(queuedAt(pathname)) || pathname === matchPath(match),
    })
    show({ stage: 'idle' })
  }
  if (queuedAt(location.pathname)) return go()
  show({ stage: 'paired' })
  setTimeout(go, WARNING_MS)
}

/** The seek is `player`'s alone, whoever this browser is signed in as by the time of a reconnect. */
export function startSeek(discipline: string, player: string, since = server.pulse.now()) {
  const same = seek.stage === 'waiting' && seek.discipline === discipline && seek.player === player
  if (same || seek.stage === 'paired') return
  cancelSeek()
  const stop = new AbortController()
  const waiting: Seek = {
    stage: 'waiting',
    discipline,
    player,
    since,
    cancel: () => stop.abort(),
  }
  show(waiting)
  settled = settled
    .then(() => (seek === waiting ? server.seek(discipline, stop.signal, player) : null))
    .then(
      (match) => match && goToMatch(match),
      ({ message: reason }) => {
        if (seek === waiting) show({ stage: 'refused', discipline, reason })
      },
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
  if (player?.kind !== 'account') return navigate(entrancePath('signup', queuePath(discipline)))
  startSeek(discipline, player.id)
  if (location.pathname !== queuePath(discipline)) navigate(queuePath(discipline))
}
