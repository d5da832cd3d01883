import type { SeasonChanges, SeasonTerms } from '@wandplay/protocol'
import { FLAGSHIP } from '@wandplay/rules'
import { DateTime, IANAZone } from 'luxon'
import type { Needs } from '../../core/core.ts'
import type { Season } from '../../generated/prisma/client.ts'
import type { Db, Tx } from '../../platform/database/database.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import type { Actor } from '../admin/acts.ts'
import { endOfLedger } from '../ladder/ledger.ts'
import { countSeason, storeCount } from './count.ts'
import type { SeasonNeeds } from './keeping.ts'
import { lockCalendar, overlapping, type Span, seasonWithId } from './stored.ts'
import { freeze, honoursOf, tellHonours } from './trophies.ts'

// Each act is logged in the transaction that does it.

/** A day on which the clocks go forward. */
const SHORTEST_DAY_MS = (DAY_MS * 23) / 24

const refused = (message: string) => new Refusal('season.refused', message)

/** Needs the calendar's lock. */
async function assertFits(tx: Tx, season: Span & Pick<Season, 'repeats' | 'timeZone'>) {
  const { startsAt, endsAt, repeats, timeZone: zone } = season
  if (!IANAZone.isValidZone(zone)) throw invalid('timeZone: expected a zone such as Europe/Oslo')
  const told = (date: Date) =>
    DateTime.fromJSDate(date, { zone }).toFormat('d MMM y, HH:mm ZZZZ', { locale: 'en-GB' })
  if (endsAt <= startsAt) {
    throw invalid(
      `A season must end after it starts. This one would start on ${told(startsAt)} and end on ${told(endsAt)}.`,
    )
  }
  if (repeats && Number(endsAt) - Number(startsAt) < SHORTEST_DAY_MS) {
    throw invalid('Only a season of a day or more can have the next follow by itself.')
  }
  const other = await overlapping(tx, season)
  if (other) {
    throw new Refusal(
      'season.overlaps',
      `These dates overlap the season “${other.name}”, from ${told(other.startsAt)} to ${told(other.endsAt)}. A discipline has one season at a time.`,
    )
  }
}

/** Or a slip in the year would fill the archive with every season since. */
function assertNoBacklog({ startsAt, endsAt, repeats }: Span & { repeats: boolean }, now: number) {
  if (repeats && now - Number(endsAt) > Number(endsAt) - Number(startsAt)) {
    throw invalid('This season ended too long ago to have the next follow by itself.')
  }
}

export async function schedule({ db, time }: Needs<'db' | 'time'>, by: Actor, terms: SeasonTerms) {
  const data = {
    ...terms,
    id: newId(),
    discipline: terms.discipline ?? FLAGSHIP.id,
    startsAt: new Date(terms.startsAt),
    endsAt: new Date(terms.endsAt),
  }
  await db.$transaction(async (tx) => {
    await lockCalendar(tx)
    await assertFits(tx, data)
    assertNoBacklog(data, time.now())
    await tx.season.create({ data })
    await tx.adminAct.create({ data: { ...by, act: 'schedule', detail: data.name } })
  })
  return data.id
}

export function amend(
  { db, time }: Needs<'db' | 'time'>,
  by: Actor,
  id: string,
  changes: SeasonChanges,
) {
  return db.$transaction(async (tx) => {
    await lockCalendar(tx)
    const season = await seasonWithId(tx, id)
    const terms = {
      name: changes.name ?? season.name,
      startsAt: new Date(changes.startsAt ?? season.startsAt),
      endsAt: new Date(changes.endsAt ?? season.endsAt),
      minimumDuels: changes.minimumDuels ?? season.minimumDuels,
      repeats: changes.repeats ?? season.repeats,
      timeZone: changes.timeZone ?? season.timeZone,
    }
    if (season.closedAt) {
      if (Object.keys(changes).some((field) => field !== 'name')) {
        throw refused('This season is over, so only its name can change.')
      }
      await tx.season.update({ where: { id }, data: { name: terms.name } })
    } else {
      await assertFits(tx, { ...season, ...terms })
      assertNoBacklog({ ...season, ...terms }, time.now())
      const data = { ...terms, countedTo: 0, revision: { increment: 1 } }
      await tx.season.update({ where: { id }, data })
      // A table that has begun is replaced whole by its next count.
      if (Number(terms.startsAt) > time.now()) {
        await tx.standing.deleteMany({ where: { seasonId: id } })
      }
    }
    await tx.adminAct.create({ data: { ...by, act: 'amend', detail: terms.name } })
  })
}

export function scrap(db: Db, by: Actor, id: string) {
  return db.$transaction(async (tx) => {
    await lockCalendar(tx)
    const { name, closedAt } = await seasonWithId(tx, id)
    if (closedAt && (await tx.standing.findFirst({ where: { seasonId: id } }))) {
      throw refused('This season is over, and its table stays in the archive.')
    }
    await tx.season.delete({ where: { id } })
    await tx.adminAct.create({ data: { ...by, act: 'scrap', detail: name } })
  })
}

/** The one thing that changes a frozen table. Those whose trophy changes are told. */
export async function recount(services: SeasonNeeds, by: Actor, id: string): Promise<void> {
  const { db, outbox } = services
  const season = await seasonWithId(db, id)
  if (!season.closedAt) throw refused('This season is not over, and recounts itself until it is.')
  const count = await countSeason(services, { ...season, countedTo: 0 }, await endOfLedger(db))
  const stored = await outbox.transaction(async (tx) => {
    await lockCalendar(tx)
    const before = await honoursOf(tx, id)
    if (!(await storeCount(tx, season, count))) return false
    const after = await freeze(tx, season, before)
    const changed = [...before.keys(), ...after.keys()]
      .map((player) => [player, after.get(player) ?? null] as const)
      .filter(([player, trophy]) => trophy !== (before.get(player) ?? null))
    await tellHonours(tx, services, season, 'recounted', new Map(changed))
    await tx.adminAct.create({ data: { ...by, act: 'recount', detail: season.name } })
    return true
  })
  if (!stored) return recount(services, by, id)
}
