import type { Player } from '@wandplay/protocol'
import useSWR, { mutate } from 'swr'
import { server } from './server.ts'

const KEY = 'identity'

/** Who the socket was last known to speak for: undefined before the first answer. */
let knownId: string | null | undefined

async function fetchMe() {
  const me = await server.me()
  const id = me.player?.id ?? null
  // Another tab has changed the cookie, and an open socket would go on as whoever it was.
  if (knownId !== undefined && knownId !== id) server.identify(undefined)
  knownId = id
  return me
}

// The server hangs up on a session that was ended elsewhere.
server.socket.on('disconnect', (reason) => reason === 'io server disconnect' && mutate(KEY))

export const useMe = () => useSWR(KEY, fetchMe)

/** Null for a visitor who has only looked, and undefined until that is known. */
export const usePlayer = () => useMe().data?.player

/** Asks the server, for a decision that must not rest on what the page last heard. */
export async function currentPlayer() {
  const me = await fetchMe()
  await mutate(KEY, me, { revalidate: false })
  return me.player
}

/** After signing up, in or out. What was fetched for the last player is forgotten. */
export async function identityChanged() {
  knownId = undefined
  mutate((key) => key !== KEY, undefined, { revalidate: true })
  await mutate(KEY)
}

/** Makes the visitor a guest unless they are a player already, under this name if one is given. */
export async function ensurePlayer(name?: string): Promise<Player> {
  const me = await fetchMe()
  let { player } = me
  if (!player) {
    const { token: _, ...guest } = await server.becomeGuest(name)
    knownId = guest.id
    player = guest
  } else if (name && name !== player.name) {
    player = await server.rename(name)
  }
  await mutate(KEY, { ...me, player }, { revalidate: false })
  return player
}
