import {
  type Player,
  type Tournament,
  type TournamentList,
  type TournamentSummary,
  type Trophies,
  tournamentPath,
} from '@wandplay/protocol'
import { type BaseSetup, disciplineById } from '@wandplay/rules'
import { obstacleTo, standingsOf } from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Prisma } from '../../generated/prisma/client.ts'
import type { Db } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'
import { pageOf } from '../../platform/database/paging.ts'
import { sharedReader } from '../../platform/workers/shared.ts'
import { ENTRANTS, found, ON_THE_LIST, removedFrom } from './stored.ts'

const LIST_SIZE = 30
/** A ban is how an administrator takes an organiser's names off the public pages. */
const IN_PUBLIC = { listed: true, NOT: { organiser: { account: { banned: true } } } }

const NAMED = { select: PUBLIC_PLAYER }
const HEADING = { organiser: NAMED, winner: NAMED }

type Heading = Omit<Prisma.TournamentGetPayload<{ include: typeof HEADING }>, 'draw' | 'log'>

const summaryOf = (row: Heading, entrantCount: number): TournamentSummary => ({
  id: row.id,
  name: row.name,
  discipline: row.discipline,
  format: row.format,
  bestOf: row.bestOf,
  roundMinutes: row.roundMinutes,
  double: row.double,
  rated: row.rated,
  clock: row.clock,
  status: row.status,
  paused: row.pausedAt !== null,
  organiser: row.organiser,
  entrantCount,
  startsAt: row.startsAt?.getTime() ?? null,
  endedAt: row.endedAt?.getTime() ?? null,
  winner: row.winner,
})

/** Nothing about a tournament is secret from one who has its link. */
async function viewOf(db: Db, id: string, linkBase: string, time: number): Promise<Tournament> {
  const include = { ...HEADING, entrants: { ...ENTRANTS, include: { player: NAMED } } }
  const row = found(await db.tournament.findUnique({ where: { id }, include }))
  const { draw, entrants, log } = row
  const authors = { id: { in: log.flatMap(({ by }) => by ?? []) } }
  const named = log.length > 0 ? await db.player.findMany({ where: authors, ...NAMED }) : []
  const discipline = disciplineById(row.discipline, row.rulesVersion)
  return {
    ...summaryOf(row, entrants.length),
    url: linkBase + tournamentPath(row.id),
    description: row.description,
    rulesVersion: row.rulesVersion,
    setup: fromJson(row.setup),
    opening: discipline.scene(discipline.start(fromJson<BaseSetup>(row.setup))),
    perks: row.perks,
    listed: row.listed,
    admitsBots: row.admitsBots,
    roundCount: draw?.roundCount ?? row.rounds,
    obstacle: row.status === 'open' ? obstacleTo(row.rounds, entrants.length) : null,
    entrants: entrants.map(({ player, rating, left }) => ({ player, rating, left })),
    rounds: draw?.rounds ?? [],
    standings: draw ? standingsOf(draw, removedFrom(entrants)) : [],
    deadline: row.deadline?.getTime() ?? null,
    log: log.map((line) => ({ ...line, by: named.find(({ id }) => id === line.by) ?? null })),
    time,
  }
}

/** Gives a tournament's view as JSON. Its whole audience asks each time that it changes. */
export const viewReader = ({ db, time }: Needs<'db' | 'time'>) =>
  sharedReader(async (id: string, linkBase: string) =>
    Buffer.from(JSON.stringify(await viewOf(db, id, linkBase, time.now()))),
  )

async function summaries(
  db: Db,
  where: Prisma.TournamentWhereInput,
  newest: 'createdAt' | 'endedAt',
  page: number,
) {
  const { rows, more } = await pageOf(page, LIST_SIZE, (range) =>
    db.tournament.findMany({
      ...range,
      where,
      omit: { draw: true, log: true },
      include: HEADING,
      orderBy: [{ [newest]: 'desc' }, { id: 'desc' }],
    }),
  )
  // Prisma's own count of a relation would group the whole table.
  const counts = await db.entrant.groupBy({
    by: 'tournamentId',
    where: { tournamentId: { in: rows.map(({ id }) => id) }, ...ON_THE_LIST },
    _count: true,
  })
  const list = rows.map((row) =>
    summaryOf(row, counts.find(({ tournamentId }) => tournamentId === row.id)?._count ?? 0),
  )
  return { list, more }
}

export async function listTournaments(
  db: Db,
  player: Player | null,
  page: number,
): Promise<TournamentList> {
  const own = player && {
    OR: [{ organiserId: player.id }, { entrants: { some: { playerId: player.id } } }],
  }
  const current = await summaries(
    db,
    { ...IN_PUBLIC, status: { in: ['open', 'running'] } },
    'createdAt',
    page,
  )
  const finished = await summaries(db, { ...IN_PUBLIC, status: 'over' }, 'endedAt', page)
  const yours = own ? await summaries(db, own, 'createdAt', page) : { list: [], more: false }
  return {
    current: current.list,
    finished: finished.list,
    yours: yours.list,
    more: current.more || finished.more || yours.more,
  }
}

/** An unlisted tournament's trophy would give its link away, so it is not shown. */
export async function trophiesOf(db: Db, winnerId: string, page: number): Promise<Trophies> {
  const where = { winnerId, listed: true, status: 'over' } as const
  const { list, more } = await summaries(db, where, 'endedAt', page)
  return { total: await db.tournament.count({ where }), trophies: list, more }
}
