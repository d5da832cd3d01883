import type { Me, Player } from '@wandplay/protocol'
import { server } from './server.ts'
import { forgetAllBut, refresh, show, useCall } from './useCall.ts'

const ME = 'GET /api/me'

/** Who the socket was last known to speak for: undefined before the first answer. */
let knownId: string | null | undefined

async function fetchMe(answer: Promise<Me> = server.call(ME)) {
  const me = await answer
  const id = me.player?.id ?? null
  // Another tab has changed the cookie, and an open socket would go on as whoever it was.
  if (knownId !== undefined && knownId !== id) server.identify(undefined)
  knownId = id
  return me
}

// The server hangs up on a session that was ended elsewhere.
server.socket.on('disconnect', (reason) => reason === 'io server disconnect' && refresh(ME))

// Most parts of a page ask, each as it appears.
export const useMe = () => useCall(ME, {}, { extend: fetchMe, dedupingInterval: 2000 })

/** Null for a visitor who has only looked, and undefined until that is known. */
export const usePlayer = () => useMe().data?.player

/** Asks the server, for a decision that must not rest on what the page last heard. */
export async function currentPlayer() {
  const me = await fetchMe()
  await show(ME, {}, me, { revalidate: false })
  return me.player
}

/** After signing up, in or out. What was fetched for the last player is forgotten. */
export async function identityChanged() {
  knownId = undefined
  forgetAllBut(ME)
  await refresh(ME)
}

/** Makes the visitor a guest unless they are a player already, under this name if one is given. */
export async function ensurePlayer(name?: string): Promise<Player> {
  const me = await fetchMe()
  let { player } = me
  if (!player) {
    const { token: _, ...guest } = await server.enter('POST /api/guests', { body: { name } })
    knownId = guest.id
    player = guest
  } else if (name && name !== player.name) {
    player = await server.call('PATCH /api/me', { body: { name } })
  }
  await show(ME, {}, { ...me, player }, { revalidate: false })
  return player
}
