import type { Tournament, TournamentSummary } from '@wandplay/protocol'

export const FORMAT_TITLES = { knockout: 'Knockout', swiss: 'Swiss' }

export const STATUS_TITLES = {
  open: 'Signing up',
  running: 'Under way',
  over: 'Finished',
  cancelled: 'Called off',
}

/** As on a chess crosstable: 2½. */
export const halves = (points: number) =>
  points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : String(points)

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' })
const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }
export const ordinal = (place: number) => `${place}${ENDINGS[ORDINALS.select(place)] ?? 'th'}`

/** In the viewer's own zone, which it names. */
export const momentOf = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
}).format

export const tellFormat = ({ format, bestOf }: TournamentSummary) =>
  FORMAT_TITLES[format] + (bestOf > 1 ? `, best of ${bestOf}` : '')

/** A round, counted from 0. A knockout's is named by how many are left in it. */
export function stageOf({ format, roundCount, entrantCount }: Tournament, round: number) {
  if (format === 'swiss') return `Round ${round + 1} of ${roundCount}`
  const left = (roundCount ?? 1) - round
  const early = entrantCount < 2 ** left ? 'Opening round' : `Last ${2 ** left}`
  return ['Final', 'Semi-finals', 'Quarter-finals'][left - 1] ?? early
}
