// Apart from the bots, so that a page can name them without loading the solver.

export const DICER = {
  id: 'npc',
  name: 'The Dicer',
  style: 'Rolls a d6 for every move, fumbles and all.',
} as const

export const APPRENTICE = {
  id: 'apprentice',
  name: 'The Apprentice',
  style: 'Keeps every duty and loves a master stroke, but never thinks about your move.',
} as const

export const ARCHMAGE = {
  id: 'archmage',
  name: 'The Archmage',
  style: 'Has solved the level duel, and in one cannot be out-guessed.',
} as const

export const MENTALIST = {
  id: 'mentalist',
  name: 'The Mentalist',
  style: 'Learns your habits, remembers them from duel to duel, and punishes them.',
} as const

/** From gentle to merciless. */
export const WIZARDLY_OPPONENTS = [DICER, APPRENTICE, ARCHMAGE, MENTALIST] as const
