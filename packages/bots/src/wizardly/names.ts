// Apart from the bots, so that a page can name them without loading the solver.

export const DICER = {
  id: 'npc',
  name: 'The Dicer',
  style: 'Rolls a d6 for every move, fumbles and all.',
  look: {
    face: 'round',
    skin: 'fair',
    hair: 'short',
    hairColour: 'black',
    beard: 'goatee',
    glasses: 'spectacles',
    hat: 'jester',
    robe: 'ochre',
    pattern: 'zigzag',
    wand: 'twig',
  },
} as const

export const APPRENTICE = {
  id: 'apprentice',
  name: 'The Apprentice',
  style: 'Keeps every duty and loves a master stroke, but never thinks about your move.',
  look: {
    face: 'freckled',
    skin: 'fair',
    hair: 'braid',
    hairColour: 'blond',
    beard: 'none',
    glasses: 'none',
    hat: 'cap',
    robe: 'cobalt',
    pattern: 'patches',
    wand: 'quill',
  },
} as const

export const ARCHMAGE = {
  id: 'archmage',
  name: 'The Archmage',
  style: 'Has solved the level duel, and in one cannot be out-guessed.',
  look: {
    face: 'aged',
    skin: 'brown',
    hair: 'long',
    hairColour: 'white',
    beard: 'long',
    glasses: 'none',
    hat: 'crown',
    robe: 'ivory',
    pattern: 'stars',
    wand: 'star',
  },
} as const

export const MENTALIST = {
  id: 'mentalist',
  name: 'The Mentalist',
  style: 'Learns your habits, remembers them from duel to duel, and punishes them.',
  look: {
    face: 'fine',
    skin: 'porcelain',
    hair: 'tresses',
    hairColour: 'black',
    beard: 'none',
    glasses: 'none',
    hat: 'turban',
    robe: 'violet',
    pattern: 'moons',
    wand: 'orb',
  },
} as const

/** From gentle to merciless. */
export const WIZARDLY_OPPONENTS = [DICER, APPRENTICE, ARCHMAGE, MENTALIST] as const
