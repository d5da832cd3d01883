import type { Sheet } from './setup.ts'

/** Magicians to start from, as they differ from the default sheet. */
export const READY_MADE: Record<string, Partial<Sheet>> = {
  Duelist: {},
  Apprentice: {
    magic: 'fair',
    health: 'good',
    formulas: ['gust', 'firebolt', 'aegis', 'calm'],
    gifts: 2,
  },
  Pyromancer: {
    magic: 'none',
    specialisations: [
      { school: 'fire', level: 'great' },
      { school: 'storm', level: 'great' },
      { school: 'warding', level: 'poor' },
    ],
    health: 'superb',
    agility: 'great',
  },
  'Staff mage': {
    health: 'great',
    mana: 'good',
    restrictions: ['words', 'staff'],
    components: 250,
  },
  Demonologist: {
    magic: 'mediocre',
    specialisations: [
      { school: 'summoning', level: 'great' },
      { school: 'mind', level: 'good' },
    ],
    health: 'great',
    willpower: 'great',
    restrictions: ['words', 'gestures', 'insanity'],
    faults: true,
  },
  Psion: {
    magic: 'none',
    specialisations: [
      { school: 'mind', level: 'great' },
      { school: 'warding', level: 'good' },
    ],
    health: 'good',
    mana: 'great',
    willpower: 'great',
    restrictions: [],
  },
}
