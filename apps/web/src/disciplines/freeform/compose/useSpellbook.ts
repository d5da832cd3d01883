import { type Composition, MAX_KEPT, type Spellbook } from '@wandplay/rules/freeform'
import { ensurePlayer, usePlayer } from '../../../data/identity.ts'
import { server } from '../../../data/server.ts'
import { show, useCall } from '../../../data/useCall.ts'
import { isSame } from './composition.ts'

const KIT = 'GET /api/me/kits/:discipline'
const params = { discipline: 'freeform' }

const spellsIn = (stored?: { kit: unknown }) => (stored?.kit as Spellbook | undefined)?.spells ?? []

/** The spells that the player keeps. */
export const useSpellbook = () => spellsIn(useCall(KIT, usePlayer() ? { params } : null).data)

/** Puts one spell in place of another. Either may be null. */
export async function rewrite(old: Composition | null, fresh: Composition | null) {
  await ensurePlayer()
  // The book is stored whole, and may have changed on another device since it was shown.
  const kept = spellsIn(await server.call(KIT, { params }))
  const others = kept.filter((each) => !isSame(each, old) && !isSame(each, fresh))
  const place = kept.findIndex((each) => isSame(each, old) || isSame(each, fresh))
  const spells = fresh ? others.toSpliced(place < 0 ? others.length : place, 0, fresh) : others
  if (spells.length > MAX_KEPT) throw new Error(`A spellbook holds ${MAX_KEPT}. Forget one first.`)
  const body = { kit: { spells }, gear: [] }
  await show(KIT, { params }, server.call('PUT /api/me/kits/:discipline', { params, body }))
}
