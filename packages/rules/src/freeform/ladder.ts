import { capitalised } from '../capitalised.ts'
/** The trait ladder, from −3 up. The article lets it run past Legendary. */
export const LADDER = [
  'terrible',
  'poor',
  'mediocre',
  'fair',
  'good',
  'great',
  'superb',
  'legendary',
  'legendary+1',
  'legendary+2',
] as const
export type Rung = (typeof LADDER)[number]

export const TERRIBLE = -3
export const POOR = -2
export const FAIR = 0
export const LEGENDARY = 4
export const TOP = TERRIBLE + LADDER.length - 1

/** The rungs that a Magic skill or a spell's difficulty can stand on. */
export const FROM_POOR = LADDER.slice(1)

const LEVELS = new Map(LADDER.map((rung, step) => [rung, TERRIBLE + step]))
export const levelOf = (rung: Rung) => LEVELS.get(rung) as number

export function rungAt(level: number): Rung {
  const rung = LADDER[level - TERRIBLE]
  if (!rung) throw new RangeError(`The ladder has no rung at ${level}`)
  return rung
}

/** Names any level, since a roll can run off either end of the ladder. */
export function levelName(level: number): string {
  if (level < TERRIBLE) return `Terrible −${TERRIBLE - level}`
  return level > LEGENDARY ? `Legendary +${level - LEGENDARY}` : capitalised(rungAt(level))
}

export const rungName = (rung: Rung) => levelName(levelOf(rung))
