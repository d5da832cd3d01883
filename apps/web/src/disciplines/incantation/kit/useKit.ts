import type { StoredKit } from '@wandplay/protocol'
import type { Kit } from '@wandplay/rules/incantation'
import { ensurePlayer, usePlayer } from '../../../data/identity.ts'
import { server } from '../../../data/server.ts'
import { show, useCall } from '../../../data/useCall.ts'

const KIT = 'GET /api/me/kits/:discipline'
const params = { discipline: 'incantation' }
const EMPTY: StoredKit<Kit> = { kit: {}, gear: [] }

/** Undefined until it is known. */
export function useKit() {
  const player = usePlayer()
  const { data } = useCall(KIT, player ? { params } : null)
  return player === null ? EMPTY : (data as StoredKit<Kit> | undefined)
}

export async function keepKit(kit: StoredKit<Kit>) {
  await ensurePlayer()
  await show(KIT, { params }, server.call('PUT /api/me/kits/:discipline', { params, body: kit }))
}

/** Adds or removes a choice. One too many pushes the oldest out. */
export const toggled = <T>(chosen: readonly T[], choice: T, most: number) =>
  chosen.includes(choice)
    ? chosen.filter((each) => each !== choice)
    : [...chosen, choice].slice(-most)
