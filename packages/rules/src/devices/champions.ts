import equal from 'fast-deep-equal'
import { PLAIN_DEVICE } from './device.ts'
import { ACTION_TITLES } from './moves.ts'
import { USUAL } from './ready-made.ts'
import type { Sheet } from './sheet.ts'
import { STARTERS, spell, usesLeft } from './spells.ts'

export const KIT_CALLINGS = ['magic-user', 'cleric', 'fighter'] as const
export type KitCalling = (typeof KIT_CALLINGS)[number]

export interface Kit {
  calling?: KitCalling | undefined
}

const { darts, spellcheck, mend } = STARTERS

/** Too narrow to catch its caster in melee, but an area all the same, which nothing deflects. */
const NARROW = { level: 2, dice: 3, range: 150, area: 5, save: 'half', uses: 4 } as const

/**
 * The sheet that comes with each calling of a kit. Each has a great stroke that is worth a round
 * to deflect, and lesser ones that are not, so that a deflection is a guess.
 */
export const CHAMPIONS: Record<KitCalling, Sheet> = {
  'magic-user': {
    ...USUAL['magic-user'],
    level: 15,
    hp: 84,
    ac: 3,
    toHit: 15,
    devices: [{ ...PLAIN_DEVICE, kind: 'wand', plus: 3 }],
    spells: [
      spell('Sunlance', { level: 7, dice: 9, range: 150, uses: 2 }),
      { ...darts, uses: 8 },
      spell('Thunder', NARROW),
      spellcheck,
    ],
    padlocks: 1,
  },
  cleric: {
    ...USUAL.cleric,
    level: 15,
    hp: 93,
    ac: 2,
    toHit: 9,
    attacks: 2,
    damageBonus: 3,
    devices: [{ ...PLAIN_DEVICE, kind: 'symbol', plus: 4, bestowed: true }],
    spells: [
      spell('Judgement', { level: 7, dice: 10, range: 150, uses: 2 }),
      spell('Holy Fire', NARROW),
      { ...mend, uses: 1 },
    ],
  },
  fighter: {
    ...USUAL.fighter,
    level: 15,
    hp: 96,
    toHit: 8,
    save: 9,
    attacks: 3,
    smash: 14,
    devices: [{ ...PLAIN_DEVICE, kind: 'sword', plus: 1, proficiency: 'grand master' }],
  },
}

export const isChampion = ({ spells, smash }: Sheet) =>
  Object.values(CHAMPIONS).some((each) => each.smash === smash && equal(each.spells, spells))

/** A champion's first spell, or a smash, of which there is no count. */
export function greatStrokeOf({ spells: [first] }: Sheet) {
  return { name: first?.name ?? ACTION_TITLES.smash, left: first ? usesLeft(first) : null }
}
