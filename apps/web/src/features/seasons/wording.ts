import type { SeasonSummary } from '@wandplay/protocol'
import { FLAGSHIP, listingOf } from '../../disciplines/registry.ts'

export const STATUS_TITLES = { coming: 'Coming', running: 'Under way', over: 'Finished' }

export const TROPHY_TITLES = ['Champion', 'Second', 'Third']

const DAYS = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' })

/** Its first day and its last, in the reader's zone. One that ends at midnight ends the day before. */
export const daysOf = ({ startsAt, endsAt }: SeasonSummary) =>
  DAYS.formatRange(Date.parse(startsAt), Date.parse(endsAt) - 1)

/** Its days, after its discipline unless that is the flagship. */
export const lineOf = (season: SeasonSummary) =>
  [season.discipline !== FLAGSHIP.id && listingOf(season.discipline)?.title, daysOf(season)]
    .filter(Boolean)
    .join(' · ')
