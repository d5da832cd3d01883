import { type Dice, sumOf } from '../dice.ts'
import { inSeat } from '../skirmish/seats.ts'
import type { Duelist } from './duel.ts'
import type { Edition } from './editions.ts'
import type { Billing, Happening, Throw } from './events.ts'
import { lose } from './magician.ts'
import type { Effect } from './spells.ts'

/** A spell whose casting roll has worked. */
export interface Working {
  seat: number
  billing: Billing
  effect: Effect
  target: number
  power: number
  irresistible: boolean
}

/** How one duelist stands in this round. */
interface Stance {
  /** Their readied Fudge point is still unspent. */
  fudging: boolean
  bracing: boolean
  /** A breach would catch them. */
  exposed: boolean
  attacking: boolean
  touching: boolean
  /** A mending spell has worked on them. */
  tended: boolean
  /** A breach has ended the lasting spell that aided them. */
  dispelled: boolean
}

/** A round while it is being worked out. Nothing outside `resolveRound` sees it change. */
export interface Clash {
  edition: Edition
  before: readonly Duelist[]
  after: Duelist[]
  stances: Stance[]
  events: Happening[]
  roll: Dice
}

/** Spends the Fudge point if one was needed, and gives the throw as all may see it. */
export function settleThrow(
  clash: Clash,
  seat: number,
  level: number,
  dice: number[],
  fudged: boolean,
): Throw {
  const duelist = inSeat(clash.after, seat)
  if (fudged) {
    inSeat(clash.stances, seat).fudging = false
    duelist.sheet = { ...duelist.sheet, fudgePoints: duelist.sheet.fudgePoints - 1 }
  }
  return { dice, fudged, result: duelist.veiled ? null : level + sumOf(dice) + Number(fudged) }
}

export function wound(clash: Clash, seat: number, levels: number) {
  const duelist = inSeat(clash.after, seat)
  duelist.sheet = lose(duelist.sheet, 'wounds', levels)
}

/** Closes up to that many wounds, and gives what an event may say of it. */
export function mend(clash: Clash, seat: number, levels: number) {
  const { sheet, veiled } = inSeat(clash.after, seat)
  wound(clash, seat, -levels)
  return clash.edition.countsMending && !veiled ? { mended: Math.min(levels, sheet.wounds) } : {}
}
