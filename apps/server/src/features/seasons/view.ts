import type { Season, SeasonSummary, Seasons, SeasonTrophies } from '@wandplay/protocol'
import { LADDER_PAGE_SIZE } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Prisma } from '../../generated/prisma/client.ts'
import { pageOf } from '../../platform/database/paging.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { noSuchSeason } from './stored.ts'
import { readTable } from './table.ts'

const SEASONS_A_PAGE = 20
/** How long a finished season stays the current one, if none is running. */
const LATELY_MS = 7 * DAY_MS

const WITH_CHAMPION = {
  standings: { where: { trophy: 1 }, select: { player: { select: PUBLIC_PLAYER } } },
} satisfies Prisma.SeasonInclude

type Row = Prisma.SeasonGetPayload<{ include: typeof WITH_CHAMPION }>

const summaryOf = (row: Row, now: number): SeasonSummary => ({
  id: row.id,
  name: row.name,
  discipline: row.discipline,
  status: row.closedAt ? 'over' : Number(row.startsAt) > now ? 'coming' : 'running',
  startsAt: row.startsAt.toISOString(),
  endsAt: row.endsAt.toISOString(),
  minimumDuels: row.minimumDuels,
  repeats: row.repeats,
  champion: row.standings[0]?.player ?? null,
})

export async function readSeason(
  { db, time }: Needs<'db' | 'time'>,
  id: string,
  page = 1,
  viewerId?: string,
): Promise<Season> {
  const row = await db.season.findUnique({ where: { id }, include: WITH_CHAMPION })
  if (!row) throw noSuchSeason()
  const range = { skip: (page - 1) * LADDER_PAGE_SIZE, take: LADDER_PAGE_SIZE }
  return { ...summaryOf(row, time.now()), ...(await readTable(db, row, range, viewerId)) }
}

/** The one that is running, or else one that has lately ended, or else the next. */
export async function currentSeasonId({ db, time }: Needs<'db' | 'time'>, discipline: string) {
  const now = new Date(time.now())
  const where = { discipline, endsAt: { gt: new Date(Number(now) - LATELY_MS) } }
  const begun = await db.season.findFirst({
    where: { ...where, startsAt: { lte: now } },
    orderBy: { startsAt: 'desc' },
  })
  return (begun ?? (await db.season.findFirst({ where, orderBy: { startsAt: 'asc' } })))?.id
}

export async function listSeasons(
  { db, time }: Needs<'db' | 'time'>,
  page: number,
): Promise<Seasons> {
  const { rows, more } = await pageOf(page, SEASONS_A_PAGE, (range) =>
    db.season.findMany({
      ...range,
      include: WITH_CHAMPION,
      orderBy: [{ endsAt: 'desc' }, { id: 'asc' }],
    }),
  )
  return { seasons: rows.map((row) => summaryOf(row, time.now())), more }
}

export async function listTrophies(
  { db, time }: Needs<'db' | 'time'>,
  playerId: string,
  page: number,
): Promise<SeasonTrophies> {
  const { rows, more } = await pageOf(page, SEASONS_A_PAGE, (range) =>
    db.standing.findMany({
      ...range,
      where: { playerId, trophy: { not: null } },
      include: { season: { include: WITH_CHAMPION } },
      orderBy: [{ season: { endsAt: 'desc' } }, { seasonId: 'asc' }],
    }),
  )
  const trophies = rows.flatMap(({ season, trophy: place }) =>
    place ? { season: summaryOf(season, time.now()), place } : [],
  )
  return { trophies, more }
}

/** Differs whenever a season's page may: after a rated result, an administrator's act, a start or an end. */
export const stateOfSeasons = ({ db, time }: Needs<'db' | 'time'>) => db.$queryRaw<unknown[]>`
  SELECT (SELECT max(id) FROM "RatingChange") AS entry, (SELECT max(id) FROM "AdminAct") AS act,
    (SELECT json_agg(id ORDER BY id) FROM "Season"
     WHERE "closedAt" IS NULL AND "startsAt" <= ${new Date(time.now())}) AS running`
