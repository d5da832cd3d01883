import { type Composition, MAX_KEPT, type Spellbook } from '@wandplay/rules/freeform'
import { ensurePlayer } from '../../../data/identity.ts'
import { server } from '../../../data/server.ts'
import { keepKit, useKit } from '../../../data/useKit.ts'
import { isSame } from './composition.ts'

const discipline = 'freeform'

/** The spells that the player keeps. */
export const useSpellbook = () => useKit<Spellbook>(discipline)?.kit.spells ?? []

/** Puts one spell in place of another. Either may be null. */
export async function rewrite(old: Composition | null, fresh: Composition | null) {
  await ensurePlayer()
  // The book is stored whole, and may have changed on another device since it was shown.
  const { kit } = await server.call('GET /api/me/kits/:discipline', { params: { discipline } })
  const kept = (kit as Spellbook).spells ?? []
  const others = kept.filter((each) => !isSame(each, old) && !isSame(each, fresh))
  const place = kept.findIndex((each) => isSame(each, old) || isSame(each, fresh))
  const spells = fresh ? others.toSpliced(place < 0 ? others.length : place, 0, fresh) : others
  if (spells.length > MAX_KEPT) throw new Error(`A spellbook holds ${MAX_KEPT}. Forget one first.`)
  await keepKit(discipline, { kit: { spells }, gear: [] })
}
