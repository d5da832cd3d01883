import { MOVES, type Move } from './moves.ts'

/** The move that succeeds, whichever seat played it; or both fail; or the faster one succeeds. */
type Verdict = Move | 'nil' | 'initiative'

// biome-ignore format: laid out as in the article
export const CHART: Record<Move, Record<Move, Verdict>> = {
  dodge: { dodge: 'nil',   feint: 'feint',      parry: 'nil',   flick: 'flick',      lunge: 'dodge',      swish: 'dodge' },
  feint: { dodge: 'feint', feint: 'initiative', parry: 'parry', flick: 'flick',      lunge: 'feint',      swish: 'swish' },
  parry: { dodge: 'nil',   feint: 'parry',      parry: 'nil',   flick: 'flick',      lunge: 'parry',      swish: 'swish' },
  flick: { dodge: 'flick', feint: 'flick',      parry: 'flick', flick: 'initiative', lunge: 'lunge',      swish: 'initiative' },
  lunge: { dodge: 'dodge', feint: 'feint',      parry: 'parry', flick: 'lunge',      lunge: 'initiative', swish: 'lunge' },
  swish: { dodge: 'dodge', feint: 'swish',      parry: 'swish', flick: 'initiative', lunge: 'lunge',      swish: 'initiative' },
}

/** One row of the chart, sorted by how the move fares. */
export function matchups(move: Move) {
  const where = (test: (verdict: Verdict, other: Move) => boolean) =>
    MOVES.filter((other) => test(CHART[move][other], other))
  return {
    beats: where((verdict) => verdict === move),
    losesTo: where((verdict, other) => verdict === other),
    races: where((verdict) => verdict === 'initiative'),
    cancels: where((verdict) => verdict === 'nil'),
  }
}
