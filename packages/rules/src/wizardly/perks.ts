import { atLeast, type Rank } from '../ranks.ts'
import type { Duelist, Pair, Seat } from './duel.ts'

type Ranked = Pick<Duelist, 'rank'>

/** What each rank adds to the perks of those below it. */
export const PERKS: Record<Rank, string | null> = {
  basic: null,
  skilled: 'Wins tied initiative rolls against a Basic duelist',
  expert: 'Wins initiative without a roll against anyone below Expert',
  master: 'May make two moves a round',
  'grand-master': 'Learns whether a lower rank’s move is an attack or a defence before choosing',
}

/** The seat that alone has reached this rank. A perk that both hold is void. */
export function soleHolder(duelists: Pair<Ranked>, rank: Rank): Seat | null {
  const first = atLeast(duelists[0].rank, rank)
  if (first === atLeast(duelists[1].rank, rank)) return null
  return first ? 0 : 1
}

export const mayPair = (duelist: Ranked) => atLeast(duelist.rank, 'master')

/** The seat with a Grand Master's foresight. */
export const seer = (duelists: Pair<Ranked>) => soleHolder(duelists, 'grand-master')
