const DAY_MS = 24 * 60 * 60 * 1000

export interface Span {
  from: number
  until: number
}

/** The time in which one round of a league is played. */
export interface Period {
  opensAt: number
  deadline: number
  /** How long the round is meant to be. A longer deadline adds to it, and a stoppage does not. */
  length: number
  /** Its pauses and outages, in order, and never overlapping. */
  stoppages: readonly Span[]
  reminded: boolean
}

export const openPeriod = (opensAt: number, length: number): Period => ({
  opensAt,
  deadline: opensAt + length,
  length,
  stoppages: [],
  reminded: false,
})

/** Nothing brings back a round whose deadline had passed already. */
function stopped(period: Period, { from, until }: Span, deadline: number): Period {
  if (from >= period.deadline) return period
  const earlier = period.stoppages.at(-1)?.until ?? period.opensAt
  const stoppage = { from: Math.min(Math.max(from, earlier), until), until }
  return { ...period, deadline, stoppages: [...period.stoppages, stoppage] }
}

/** The round has all the time that it had. */
export const afterPause = (period: Period, pause: Span) =>
  stopped(period, pause, period.deadline + pause.until - pause.from)

/** The round has what it had, up to a day. So a server that is off each night keeps its deadlines' hour. */
export function afterOutage(period: Period, outage: Span) {
  const fair = outage.until + Math.min(period.deadline - outage.from, DAY_MS)
  return stopped(period, outage, Math.max(period.deadline, fair))
}

export const extended = (period: Period, deadline: number): Period => ({
  ...period,
  deadline,
  length: period.length + deadline - period.deadline,
  reminded: false,
})

/** A day before the deadline, or with a quarter of a shorter round left. */
export const reminderAt = ({ deadline, length }: Period) => deadline - Math.min(DAY_MS, length / 4)

/** Totals of waiting that are no further apart than this make a draw. */
export const marginOf = ({ length }: Period) => length / 10
