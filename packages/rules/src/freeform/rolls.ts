import type { Dice } from '../dice.ts'

/** Four Fudge dice, each −1, 0 or +1. Underneath, a Fudge die is a d3. */
export const throwFudge = (roll: Dice) => [roll(3) - 2, roll(3) - 2, roll(3) - 2, roll(3) - 2]

export const VERDICTS = {
  /** A natural −4. */
  botched: { works: false, strains: true },
  failed: { works: false, strains: false },
  strained: { works: true, strains: true },
  clean: { works: true, strains: false },
  /** A natural +4. */
  perfect: { works: true, strains: false },
} as const
export type Verdict = keyof typeof VERDICTS

/** One side of a roll. */
export interface Effort {
  /** The trait, with every modifier. */
  level: number
  /** A Fudge point is ready, and is spent only if its +1 changes the outcome. */
  fudge: boolean
}

function verdictOf(natural: number, margin: number): Verdict {
  if (natural === -4) return 'botched'
  if (natural === 4) return 'perfect'
  if (margin < 0) return 'failed'
  return margin < 2 ? 'strained' : 'clean'
}

/** What a casting comes to when the dice alone add up to `natural`. */
export function judgeCasting({ level, fudge }: Effort, difficulty: number, natural: number) {
  const margin = level + natural - difficulty
  const unaided = verdictOf(natural, margin)
  const verdict = fudge ? verdictOf(natural, margin + 1) : unaided
  return { verdict, fudged: verdict !== unaided }
}

/** An opposed roll, where `swing` is the caster's dice less the target's. A tie resists. */
export function judgeContest(caster: Effort, target: Effort, swing: number) {
  const lead = caster.level + swing - target.level
  const casterFudged = caster.fudge && lead === 0
  const targetFudged = target.fudge && lead + Number(casterFudged) === 1
  const lands = lead + Number(casterFudged) - Number(targetFudged) > 0
  return { lands, casterFudged, targetFudged }
}
