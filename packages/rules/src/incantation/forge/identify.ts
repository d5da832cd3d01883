import type { Property } from '../unique.ts'
import { hiddenProperties, shareOf, type Wand } from '../wand.ts'

/** What a Revelation spell from `lens` brings out in `wand`. It must be at least as potent. */
export function identify(wand: Wand, lens: Wand): Property[] {
  const potent = shareOf(lens, 'revelation') > 0 && lens.level * lens.potency >= wand.level
  return potent ? hiddenProperties(wand) : []
}
