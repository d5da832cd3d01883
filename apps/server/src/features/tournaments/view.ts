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
import { sharedReader } from '../../platform/workers/shared.ts'
import { ENTRANTS, found, ON_THE_LIST, removedFrom } from './stored.ts'

const LIST_SIZE = 30
/** A ban is how an administrator takes an organiser's names off the public pages. */
const IN_PUBLIC = { listed: true, NOT: { organiser: { account: { banned: true } } } }

const NAMED = { select: PUBLIC_PLAYER }
const HEADING = { organiser: NAMED, winner: NAMED }

type Heading = Omit<Prisma.TournamentGetPayload<{ include: typeof HEADING }>, 'draw'>

const summaryOf = (row: Heading, entrantCount: number): TournamentSummary => ({
  id: row.id,
  name: row.name,
  discipline: row.discipline,
  format: row.format,
  bestOf: row.bestOf,
  clock: row.clock,
  status: row.status,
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
  const { draw, entrants } = row
  const discipline = disciplineById(row.discipline, row.rulesVersion)
  return {
    ...summaryOf(row, entrants.length),
    url: linkBase + tournamentPath(row.id),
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
) {
  const rows = await db.tournament.findMany({
    where,
    omit: { draw: true },
    include: HEADING,
    orderBy: { [newest]: 'desc' },
    take: LIST_SIZE,
  })
  // Prisma's own count of a relation would group the whole table.
  const counts = await db.entrant.groupBy({
    by: 'tournamentId',
    where: { tournamentId: { in: rows.map(({ id }) => id) }, ...ON_THE_LIST },
    _count: true,
  })
  return rows.map((row) =>
    summaryOf(row, counts.find(({ tournamentId }) => tournamentId === row.id)?._count ?? 0),
  )
}

export async function listTournaments(db: Db, player: Player | null): Promise<TournamentList> {
  const own = player && {
    OR: [{ organiserId: player.id }, { entrants: { some: { playerId: player.id } } }],
  }
  return {
    current: await summaries(
      db,
      { ...IN_PUBLIC, status: { in: ['open', 'running'] } },
      'createdAt',
    ),
    finished: await summaries(db, { ...IN_PUBLIC, status: 'over' }, 'endedAt'),
    yours: own ? await summaries(db, own, 'createdAt') : [],
  }
}

/** An unlisted tournament's trophy would give its link away, so it is not shown. */
export async function trophiesOf(db: Db, winnerId: string): Promise<Trophies> {
  const where = { winnerId, listed: true, status: 'over' } as const
  return {
    total: await db.tournament.count({ where }),
    trophies: await summaries(db, where, 'endedAt'),
  }
}
