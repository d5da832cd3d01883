import { resultSchema, type Table, type TableList, tablePath } from '@wandplay/protocol'
import { type Note, tellNote, toldApart } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Db } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import { jsonOf, Written } from '../../platform/workers/written.ts'
import { charactersAt, noSuchTable } from './locked-table.ts'
import { NO_PLANS, plansAt } from './prepared.ts'
import { showCharacters } from './tasks.ts'

const LATEST = 50
const player = { select: PUBLIC_PLAYER }

/** Lists what one viewer may see of a table, as JSON. */
export async function readTable(
  { db, workers }: Needs<'db' | 'workers'>,
  asker: Asker,
  id: string,
  viewerId: string | undefined,
  linkBase: string,
  latest: { take?: number } = { take: LATEST },
): Promise<string> {
  const isReferee = (await db.table.count({ where: { id, refereeId: viewerId ?? '' } })) > 0
  const table = await db.table.findUnique({
    where: { id, deletedAt: null },
    include: {
      referee: player,
      members: { select: { player }, orderBy: { joinedAt: 'asc' } },
      notes: {
        where: { authorId: null, matchId: null, ...(!isReferee && { secret: false }) },
        orderBy: { id: 'desc' },
        ...latest,
      },
      bars: { select: { player } },
      encounters: {
        select: {
          id: true,
          discipline: true,
          createdAt: true,
          winner: true,
          endedBy: true,
          seats: { orderBy: { seat: 'asc' } },
        },
        orderBy: [{ createdAt: 'desc' }, { status: 'asc' }],
        ...latest,
      },
    },
  })
  if (!table) throw noSuchTable()
  const members = table.members.map((member) => member.player)
  const characters = (await charactersAt(db, id)).filter(({ npc }) => isReferee || !npc)
  const listed = new Set<string | null>(characters.map((character) => character.id))
  const shown = { characters, toReferee: isReferee, viewerId }
  const fighting = table.encounters.some(({ endedBy }) => !endedBy)
  return jsonOf({
    id,
    url: linkBase + tablePath(id) + (table.linkKey ? `?key=${table.linkKey}` : ''),
    name: table.name,
    referee: table.referee,
    role: isReferee
      ? 'referee'
      : members.some((each) => each.id === viewerId)
        ? 'player'
        : 'visitor',
    members,
    barred: isReferee ? table.bars.map((bar) => bar.player) : [],
    inTown: table.inTown,
    hours: table.hours,
    realDice: table.realDice,
    peeks: table.peeks,
    characters: new Written(await workers.compute(asker, showCharacters, shown)),
    encounters: table.encounters.map(({ id, discipline, createdAt, winner, endedBy, seats }) => ({
      id,
      discipline,
      at: createdAt.toISOString(),
      names: toldApart(seats.map(({ characterName }) => characterName ?? '')),
      characters: seats.map(({ characterId }) => (listed.has(characterId) ? characterId : null)),
      sides: seats.map(({ side }) => side),
      result: endedBy ? resultSchema.parse({ winner, by: endedBy }) : null,
    })),
    ...(isReferee ? plansAt(table, listed, fighting) : NO_PLANS),
    notes: table.notes.map(({ id, at, content, secret }) => ({
      id,
      at: at.toISOString(),
      text: tellNote(fromJson<Note>(content)),
      private: secret,
    })),
  } satisfies Omit<Table, 'characters'> & { characters: Written })
}

export async function listTables(db: Db, playerId: string): Promise<TableList> {
  const tables = await db.table.findMany({
    where: { deletedAt: null, OR: [{ refereeId: playerId }, { members: { some: { playerId } } }] },
    select: { id: true, name: true, referee: player },
    orderBy: { createdAt: 'desc' },
  })
  return {
    tables: tables.map((table) => ({
      ...table,
      role: table.referee.id === playerId ? 'referee' : 'player',
    })),
  }
}

/** A player's tables as they may see them, back to the first note and encounter. */
export async function* tablesOf(services: Needs<'db' | 'workers'>, asker: Asker, playerId: string) {
  for (const { id } of (await listTables(services.db, playerId)).tables) {
    yield readTable(services, asker, id, playerId, '', {})
  }
}
