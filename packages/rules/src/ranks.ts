export const RANKS = ['basic', 'skilled', 'expert', 'master', 'grand-master'] as const
export type Rank = (typeof RANKS)[number]

export const RANK_TITLES: Record<Rank, string> = {
  basic: 'Basic',
  skilled: 'Skilled',
  expert: 'Expert',
  master: 'Master',
  'grand-master': 'Grand Master',
}

export const atLeast = (rank: Rank, floor: Rank) => RANKS.indexOf(rank) >= RANKS.indexOf(floor)
