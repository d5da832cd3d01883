import type { Draw } from '@wandplay/rules/tournament'
import type { Prisma } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'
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

export function found<Row extends { draw: Prisma.JsonValue }>(row: Row | null) {
  if (row) return { ...(row as Omit<Row, 'draw'>), draw: fromJson<Draw | null>(row.draw) }
  throw noSuchTournament()
}

export type StoredTournament = Awaited<ReturnType<typeof readTournament>>

export const readTournament = async (db: Tx, id: string) =>
  found(await db.tournament.findUnique({ where: { id }, include: { entrants: ENTRANTS } }))

/** Every change to a tournament is made under this lock, by whichever node gets it. */
export async function lockTournament(tx: Tx, id: string) {
  await tx.$executeRaw`SELECT FROM "Tournament" WHERE id = ${id} FOR NO KEY UPDATE`
  return readTournament(tx, id)
}

type Entrants = StoredTournament['entrants']

const seedsWhere = (entrants: Entrants, test: (entrant: Entrants[number]) => boolean) =>
  new Set(entrants.flatMap((entrant, seed) => (test(entrant) ? seed : [])))

/** Those who are told how it ended: its organiser, and whoever has not left it. */
export const followersOf = ({ organiserId, entrants }: StoredTournament) => [
  organiserId,
  ...entrants.flatMap(({ playerId, left }) =>
    left === 'withdrew' || left === 'removed' ? [] : playerId,
  ),
]

export const goneFrom = (entrants: Entrants) => seedsWhere(entrants, ({ left }) => left !== null)
export const removedFrom = (entrants: Entrants) =>
  seedsWhere(entrants, ({ left }) => left === 'removed')
