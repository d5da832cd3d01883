import { markedName, type Tournament, type TournamentSummary } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import type { Board, Correction } from '@wandplay/rules/tournament'

export const FORMAT_TITLES = { knockout: 'Knockout', swiss: 'Swiss', league: 'League' }

const STATUS_TITLES = {
  open: 'Signing up',
  running: 'Under way',
  over: 'Finished',
  cancelled: 'Called off',
}

export const tellStatus = ({ status, paused }: TournamentSummary) =>
  paused ? 'Paused' : STATUS_TITLES[status]

const UNITS = { week: 7 * 24 * 60, day: 24 * 60, hour: 60, minute: 1 }

/** In the largest unit that it is a whole number of. */
export function tellMinutes(minutes: number) {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => minutes % each === 0) ?? [
    'minute',
    1,
  ]
  return counted(minutes / size, unit)
}

/** A time as a `datetime-local` field holds it, in the viewer's own zone. */
export const asTyped = (time: number) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16)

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

export const tellFormat = ({ format, bestOf, double, rated }: TournamentSummary) =>
  (double ? 'Double league' : FORMAT_TITLES[format]) +
  (bestOf > 1 ? `, best of ${bestOf}` : '') +
  (rated ? ', rated' : '')

/** The names of a series' two entrants. */
export const namesAt = ({ rounds, entrants }: Tournament, { round, board }: Board) =>
  rounds[round]?.[board]?.entrants.map((seed) => markedName(entrants[seed ?? -1]?.player)) ?? []

export function tellCorrection(tournament: Tournament, at: Board, result: Correction) {
  const [first, second] = namesAt(tournament, at)
  return {
    first: `Won by ${first}`,
    second: `Won by ${second}`,
    draw: 'Drawn',
    neither: 'Neither scores',
  }[result]
}

/** A round, counted from 0. A knockout's is named by how many are left in it. */
export function stageOf({ format, roundCount, entrantCount }: Tournament, round: number) {
  if (format !== 'knockout') return `Round ${round + 1} of ${roundCount}`
  const left = (roundCount ?? 1) - round
  const early = entrantCount < 2 ** left ? 'Opening round' : `Last ${2 ** left}`
  return ['Final', 'Semi-finals', 'Quarter-finals'][left - 1] ?? early
}
