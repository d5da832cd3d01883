import { DUELIST, type Sheet } from './sheet.ts'

const mundane: Sheet = { ...DUELIST, gifted: 0, tome: [], gear: 4 }

export const READY_MADE: Record<string, Sheet> = {
  Duelist: DUELIST,
  Apprentice: {
    ...DUELIST,
    hp: 4,
    str: 9,
    dex: 11,
    wil: 13,
    armor: 0,
    gifted: 2,
    tome: ['range'],
    gear: 3,
  },
  Pyromancer: {
    ...DUELIST,
    hp: 12,
    str: 11,
    dex: 12,
    wil: 15,
    armor: 1,
    gifted: 3,
    tome: ['range', 'fire', 'force', 'blast'],
  },
  Beguiler: {
    ...DUELIST,
    hp: 12,
    str: 9,
    dex: 15,
    wil: 16,
    armor: 1,
    gifted: 3,
    tome: ['ice', 'stun', 'befuddle', 'subtlety', 'fast'],
  },
  Goblin: { ...mundane, hp: 3, str: 8, dex: 13, wil: 7, armor: 0, weapon: 'javelin' },
  Orc: { ...mundane, hp: 6, str: 14, dex: 9, wil: 8, armor: 1, weapon: 'sword' },
  Archer: { ...mundane, hp: 5, str: 10, dex: 14, wil: 10, armor: 1, weapon: 'bow' },
  Ogre: { ...mundane, hp: 16, str: 18, dex: 6, wil: 6, armor: 2, weapon: 'greataxe' },
}
