import { atLeast, type Rank } from '@wandplay/rules'

interface Terms {
  rules: { caldwen?: boolean; gentlefolk?: boolean }
  duelists: readonly { hp: number; wand: number; rank?: Rank | undefined }[]
}

/** What keeps these terms from being the solved duel's, or null. */
export function unsolvedBy({ rules, duelists }: Terms) {
  if (rules.caldwen || rules.gentlefolk) return 'a competition rule'
  if (duelists.some(({ rank }) => rank && atLeast(rank, 'skilled'))) return 'a rank’s perk'
  if (duelists.some(({ wand }) => wand > 0)) return 'an enchanted wand'
  return duelists[0]?.hp === duelists[1]?.hp ? null : 'unequal HP'
}
