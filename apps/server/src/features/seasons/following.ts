import { DateTime } from 'luxon'
import type { Season } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { overlapping } from './stored.ts'

/** Leaves room for a number within the 60 characters of a name. */
const STEM_LENGTH = 54

/** "Season 4" is followed by "Season 5". A year is no such number. */
export function nextName(name: string) {
  const number = /(?<=^|[\s#])\d{1,3}$/.exec(name)
  if (number) return name.slice(0, number.index) + (Number(number[0]) + 1)
  return `${name
    .slice(0, STEM_LENGTH)
    .replace(/\p{Cs}$/u, '')
    .trim()} #2`
}

/**
 * A season that ends as a month does is followed by as many months, to the nearest, so a first one
 * may begin late. Any other is followed by as many days, and so ends at the same local hour.
 */
export function nextEnd(season: Pick<Season, 'startsAt' | 'endsAt' | 'timeZone'>) {
  const zone = season.timeZone
  const start = DateTime.fromJSDate(season.startsAt, { zone })
  const end = DateTime.fromJSDate(season.endsAt, { zone })
  const months = end.equals(end.startOf('month')) ? Math.round(end.diff(start, 'months').months) : 0
  return end.plus(months > 0 ? { months } : end.diff(start, ['days', 'milliseconds'])).toJSDate()
}

/** Sets the season after this one. It gives way to one that is set already. Needs the calendar's lock. */
export async function follow(tx: Tx, season: Season) {
  const { discipline, minimumDuels, timeZone } = season
  const span = { id: newId(), discipline, startsAt: season.endsAt, endsAt: nextEnd(season) }
  const planned = await overlapping(tx, span)
  const endsAt = planned?.startsAt ?? span.endsAt
  if (endsAt <= span.startsAt) return
  const name = nextName(season.name)
  await tx.season.create({
    data: { ...span, endsAt, name, minimumDuels, timeZone, repeats: !planned },
  })
}
