import type { StoredKit } from '@wandplay/protocol'
import { ensurePlayer, usePlayer } from './identity.ts'
import { server } from './server.ts'
import { show, useCall } from './useCall.ts'

const KIT = 'GET /api/me/kits/:discipline'
const EMPTY = { kit: {}, gear: [] }

/** What the player brings to this discipline's duels. Undefined until it is known. */
export function useKit<Kit>(discipline: string) {
  const player = usePlayer()
  const { data } = useCall(KIT, player ? { params: { discipline } } : null)
  return (player === null ? EMPTY : data) as StoredKit<Kit> | undefined
}

export async function keepKit(discipline: string, kit: StoredKit) {
  const params = { discipline }
  await ensurePlayer()
  await show(KIT, { params }, server.call('PUT /api/me/kits/:discipline', { params, body: kit }))
}
