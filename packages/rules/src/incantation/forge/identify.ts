import type { Property } from '../unique.ts'
import { hiddenProperties, mightOf, shareOf, type Wand } from '../wand.ts'

/** Whether a Revelation spell from `lens` can read `wand`. It must be at least as potent. */
export const canIdentify = (wand: Wand, lens: Wand) =>
  shareOf(lens, 'revelation') > 0 && mightOf(lens) >= wand.level

/** What such a spell brings out. */
export const identify = (wand: Wand, lens: Wand): Property[] =>
  canIdentify(wand, lens) ? hiddenProperties(wand) : []
