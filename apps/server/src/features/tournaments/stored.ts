import type { Happening } from '@wandplay/protocol'
import type { Draw } from '@wandplay/rules/tournament'
import type { Prisma } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { asJson, fromJson } from '../../platform/database/json.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'

/** One who is removed before the start keeps a row, only so that they cannot join again. */
export const ON_THE_LIST = { OR: [{ seed: { not: null } }, { left: null }] }

/** Once it has started, its entrants' order is that of their seeds. */
export const ENTRANTS = {
  where: ON_THE_LIST,
  orderBy: [{ seed: 'asc' }, { id: 'asc' }],
} satisfies Prisma.EntrantFindManyArgs

export const noSuchTournament = () =>
  new Refusal('tournament.not_found', 'There is no such tournament. Check the link.')

/** A line of the log. `by` is a player, or null for the server itself. */
interface Logged {
  at: number
  by: string | null
  what: Happening
}

export function found<Row extends Record<'draw' | 'log', Prisma.JsonValue>>(row: Row | null) {
  if (!row) throw noSuchTournament()
  const draw = fromJson<Draw | null>(row.draw)
  return { ...(row as Omit<Row, 'draw' | 'log'>), draw, log: fromJson<Logged[]>(row.log) }
}

export type StoredTournament = Awaited<ReturnType<typeof readTournament>>

export const readTournament = async (db: Tx, id: string) =>
  found(await db.tournament.findUnique({ where: { id }, include: { entrants: ENTRANTS } }))

/** Every change to a tournament is made under this lock, by whichever node gets it. */
export async function lockTournament(tx: Tx, id: string) {
  await tx.$executeRaw`SELECT FROM "Tournament" WHERE id = ${id} FOR NO KEY UPDATE`
  return readTournament(tx, id)
}

/** Writes some columns of a locked tournament, and perhaps its draw and one more line of its log. */
export function save(
  tx: Tx,
  { id, log }: StoredTournament,
  { draw, logged, ...columns }: Columns & { draw?: Draw; logged?: Logged },
) {
  const data = {
    ...columns,
    ...(draw && { draw: asJson(draw) }),
    ...(logged && { log: asJson([...log, logged]) }),
  }
  return tx.tournament.updateMany({ where: { id }, data })
}

type Columns = Omit<Prisma.TournamentUncheckedUpdateManyInput, 'draw' | 'log'>

/** The deadlines that any of these matches have as fixtures, by id. */
export async function fixtureDeadlines(db: Tx, ids: string[]) {
  const where = { matchId: { in: ids } }
  const select = { matchId: true, tournament: { select: { deadline: true } } }
  const rows = ids.length > 0 ? await db.tournamentDuel.findMany({ where, select }) : []
  return new Map(rows.map(({ matchId, tournament }) => [matchId, tournament.deadline?.getTime()]))
}

type Entrants = StoredTournament['entrants']

const seedsWhere = (entrants: Entrants, test: (entrant: Entrants[number]) => boolean) =>
  new Set(entrants.flatMap((entrant, seed) => (test(entrant) ? seed : [])))

/** Those who are told its news: its organiser, and whoever has not left it. */
export const followersOf = ({ organiserId, entrants }: StoredTournament) => [
  organiserId,
  ...entrants.flatMap(({ playerId, left }) =>
    left === 'withdrew' || left === 'removed' ? [] : playerId,
  ),
]

export const goneFrom = (entrants: Entrants) => seedsWhere(entrants, ({ left }) => left !== null)
export const removedFrom = (entrants: Entrants) =>
  seedsWhere(entrants, ({ left }) => left === 'removed')
