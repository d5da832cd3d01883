/** In the article's order, which is also its NPC's d6 and the keys 1 to 6. */
export const MOVES = ['dodge', 'feint', 'parry', 'flick', 'lunge', 'swish'] as const
export type Move = (typeof MOVES)[number]

/** What a duelist locks for a round: one move, or a Master's two in order. */
export type Pick = Move | readonly [Move, Move]

export type Kind = 'attack' | 'defence'

export const KINDS: Record<Move, Kind> = {
  dodge: 'defence',
  feint: 'defence',
  parry: 'defence',
  flick: 'attack',
  lunge: 'attack',
  swish: 'attack',
}

export const MOVE_TITLES: Record<Move, string> = {
  dodge: 'Dodge',
  feint: 'Feint',
  parry: 'Parry',
  flick: 'Flick',
  lunge: 'Lunge',
  swish: 'Swish',
}

export const movesOf = (pick: Pick): readonly [Move, ...Move[]] =>
  typeof pick === 'string' ? [pick] : pick
