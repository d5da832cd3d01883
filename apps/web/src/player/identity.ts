import type { Player } from '@wandplay/protocol'
import useSWR, { mutate } from 'swr'
import { server } from '../app/server.ts'

/** Who the socket was last known to speak for: undefined before the first answer. */
let knownId: string | null | undefined

async function fetchPlayer() {
  const { player } = await server.me()
  const id = player?.id ?? null
  // Another tab has changed the cookie, and an open socket would go on as whoever it was.
  if (knownId !== undefined && knownId !== id) server.identify(undefined)
  knownId = id
  return player
}

/** Null for a visitor who has only looked, and undefined until that is known. */
export const usePlayer = () => useSWR('player', fetchPlayer).data

/** Makes the visitor a guest unless they are a player already, under this name if one is given. */
export async function ensurePlayer(name?: string): Promise<Player> {
  let player = await fetchPlayer()
  if (!player) {
    const { token: _, ...guest } = await server.becomeGuest(name)
    knownId = guest.id
    player = guest
  } else if (name && name !== player.name) {
    player = await server.rename(name)
  }
  await mutate('player', player, { revalidate: false })
  return player
}
