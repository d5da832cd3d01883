/** The undead from rank 1 to 14, each with its Hit Dice. */
export const UNDEAD = {
  skeleton: 1,
  zombie: 2,
  ghoul: 2,
  wight: 3,
  wraith: 4,
  mummy: 5,
  spectre: 6,
  vampire: 7,
  phantom: 10,
  haunt: 12,
  spirit: 14,
  nightshade: 17,
  lich: 21,
  special: 36,
}
export type Undead = keyof typeof UNDEAD
export const UNDEAD_NAMES = Object.keys(UNDEAD) as Undead[]

/** The lowest level of each of a cleric's 14 ranks. */
const CLERIC_RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 21]

/** A number is what 2d6 must reach. T turns, and D and D+ destroy. */
export type Turning = 'fails' | 11 | 9 | 7 | 'T' | 'D' | 'D+'

export function turningOf(clericLevel: number, foe: Undead): Turning {
  const lead = CLERIC_RANKS.findLastIndex((from) => clericLevel >= from) - UNDEAD_NAMES.indexOf(foe)
  if (lead >= 9) return 'D+'
  if (lead >= 3) return 'D'
  if (lead >= 1) return 'T'
  return ([7, 9, 11] as const)[Math.abs(lead)] ?? 'fails'
}

interface Turnable {
  nature: 'living' | Undead
  level: number
}

/** A living foe is turned as the weakest undead with at least its Hit Dice. */
export const turnedAs = ({ nature, level }: Turnable): Undead =>
  nature === 'living' ? (UNDEAD_NAMES.find((name) => UNDEAD[name] >= level) ?? 'special') : nature

export const yieldsTo = (turning: Turning, score: number) =>
  typeof turning === 'number' ? score >= turning : turning !== 'fails'

export const ALIGNMENTS = ['lawful', 'neutral', 'chaotic'] as const
export type Alignment = (typeof ALIGNMENTS)[number]

export interface Creed extends Turnable {
  alignment: Alignment
  swornEnemy: boolean
}

/** Whether Lordly Supremacy has any hold on a foe. */
export function isSubject(foe: Creed, cleric: Alignment, byAlignment: boolean) {
  const opposed = cleric !== foe.alignment && ![cleric, foe.alignment].includes('neutral')
  return foe.nature !== 'living' || foe.swornEnemy || (byAlignment && opposed)
}
