import { PLAIN_DEVICE } from './device.ts'
import type { Calling, Sheet } from './sheet.ts'
import { STARTERS, spell } from './spells.ts'

const BARE: Sheet = {
  calling: 'monster',
  level: 1,
  hp: 6,
  wounds: 0,
  ac: 7,
  toHit: 19,
  attacks: 1,
  weapon: 'claws',
  damageBonus: 0,
  devices: [],
  spells: [],
  padlocks: 0,
  nature: 'living',
  alignment: 'neutral',
  swornEnemy: false,
  playerCharacter: true,
  surprised: false,
  hidden: false,
  invisible: false,
}

const { darts, ray, fireball, binding, spellcheck, smite, mend } = STARTERS

const MAGIC_USER: Sheet = {
  ...BARE,
  calling: 'magic-user',
  level: 9,
  hp: 56,
  ac: 6,
  toHit: 17,
  weapon: 'staff',
  damageBonus: 1,
  devices: [{ ...PLAIN_DEVICE, kind: 'wand', plus: 2, proficiency: 'master' }],
  spells: [darts, ray, fireball, binding, spellcheck],
  padlocks: 2,
}

const CLERIC: Sheet = {
  ...BARE,
  calling: 'cleric',
  level: 10,
  hp: 66,
  ac: 1,
  toHit: 15,
  weapon: 'mace',
  damageBonus: 4,
  devices: [{ ...PLAIN_DEVICE, kind: 'symbol', plus: 2, proficiency: 'skilled', bestowed: true }],
  spells: [smite, binding, mend],
  alignment: 'lawful',
}

const FIGHTER: Sheet = {
  ...BARE,
  calling: 'fighter',
  level: 12,
  hp: 60,
  ac: 2,
  toHit: 13,
  save: 10,
  attacks: 2,
  weapon: 'sword',
  devices: [{ ...PLAIN_DEVICE, kind: 'sword', plus: 2, proficiency: 'grand master' }],
}

const THIEF: Sheet = {
  ...BARE,
  calling: 'thief',
  level: 10,
  hp: 48,
  ac: 4,
  toHit: 15,
  save: 11,
  attacks: 2,
  weapon: 'dagger',
  damageBonus: 1,
  devices: [{ ...PLAIN_DEVICE, kind: 'dagger', plus: 3, proficiency: 'expert' }],
  hidden: true,
}

const FOE: Sheet = { ...BARE, save: 16, alignment: 'chaotic', playerCharacter: false }
const OGRE: Sheet = {
  ...FOE,
  level: 4,
  hp: 26,
  ac: 5,
  toHit: 15,
  save: 14,
  weapon: 'mace',
  damageBonus: 3,
}

/** What a sheet takes for each field that it leaves out. */
export const USUAL: Record<Calling, Sheet> = {
  'magic-user': MAGIC_USER,
  cleric: CLERIC,
  fighter: FIGHTER,
  thief: THIEF,
  monster: OGRE,
}

export const READY_MADE: Record<string, Sheet> = {
  'Magic-user': MAGIC_USER,
  Cleric: CLERIC,
  Fighter: FIGHTER,
  Thief: THIEF,
  Ogre: OGRE,
  'Brigand archer': { ...FOE, calling: 'fighter', level: 3, hp: 16, ac: 6, weapon: 'bow' },
  Cultist: {
    ...FOE,
    calling: 'cleric',
    level: 5,
    hp: 24,
    ac: 5,
    toHit: 17,
    save: 13,
    weapon: 'mace',
    spells: [{ ...smite, dice: 3 }, binding],
    swornEnemy: true,
  },
  Skeleton: { ...FOE, nature: 'skeleton', weapon: 'sword' },
  Wight: { ...FOE, nature: 'wight', level: 3, hp: 18, ac: 5, toHit: 17 },
  Vampire: {
    ...FOE,
    nature: 'vampire',
    level: 7,
    hp: 48,
    ac: 2,
    toHit: 13,
    save: 12,
    damageBonus: 3,
    spells: [{ ...binding, name: 'Gaze', source: 'innate', range: 30, uses: 2 }],
  },
  'Fire drake': {
    ...FOE,
    level: 10,
    hp: 60,
    ac: 1,
    toHit: 11,
    save: 11,
    attacks: 2,
    spells: [spell('Fiery Breath', { source: 'breath', dice: 6, area: 30, save: 'half', uses: 2 })],
  },
}
