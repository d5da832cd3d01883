import type { Move } from './moves.ts'

export const STROKE_NAMES = ['scorpion', 'pixie-kiss'] as const
export type Stroke = (typeof STROKE_NAMES)[number]

export const STROKES: Record<Stroke, { title: string; moves: readonly Move[] }> = {
  scorpion: { title: 'Scorpion', moves: ['feint', 'lunge', 'parry'] },
  'pixie-kiss': { title: 'Pixie Kiss', moves: ['swish', 'dodge', 'flick'] },
}

export const STROKE_PRESTIGE = 1

export interface StrokeProgress {
  stroke: Stroke
  /** How many of its moves are made, from 1 to 3. */
  step: number
  complete: boolean
}

/** The stroke that these moves are the start of, if any. */
export function strokeProgress(made: readonly Move[]): StrokeProgress | null {
  if (made.length === 0) return null
  const stroke = STROKE_NAMES.find((name) =>
    made.every((move, step) => STROKES[name].moves[step] === move),
  )
  if (!stroke) return null
  return { stroke, step: made.length, complete: made.length === STROKES[stroke].moves.length }
}

/** Where an unbeaten move takes a duelist: further along their stroke, or to the start of one. */
export const advanceStroke = (made: readonly Move[], move: Move): StrokeProgress | null =>
  strokeProgress([...made, move]) ?? strokeProgress([move])

/** The moves to remember afterwards. A finished stroke starts nothing. */
export const strokeUnderWay = (progress: StrokeProgress | null): readonly Move[] =>
  progress && !progress.complete ? STROKES[progress.stroke].moves.slice(0, progress.step) : []
