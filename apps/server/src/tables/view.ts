import {
  type Character,
  rankSchema,
  resultSchema,
  type Table,
  type TableList,
  tablePath,
} from '@wandplay/protocol'
import { type Note, tellNote } from '@wandplay/rules'
import type { Db } from '../database/database.ts'
import { fromJson } from '../database/json.ts'
import type { Prisma } from '../generated/prisma/client.ts'
import { PUBLIC_PLAYER } from '../players/sessions.ts'
import { heldSheets, rankOfCharacter } from './sheets.ts'
import { noSuchTable } from './sitting.ts'

const LATEST = 50
const player = { select: PUBLIC_PLAYER }

/** Lists what one viewer may see of a table. NPCs and secret notes are not even read for others. */
export async function readTable(
  db: Db,
  id: string,
  viewerId: string | undefined,
  linkBase: string,
  latest: { take?: number } = { take: LATEST },
): Promise<Table> {
  const isReferee = (await db.table.count({ where: { id, refereeId: viewerId ?? '' } })) > 0
  const table = await db.table.findUnique({
    where: { id, deletedAt: null },
    include: {
      referee: player,
      members: { select: { player }, orderBy: { joinedAt: 'asc' } },
      characters: {
        where: isReferee ? {} : { npc: false },
        include: { player },
        orderBy: { place: 'asc' },
      },
      notes: { where: isReferee ? {} : { secret: false }, orderBy: { id: 'desc' }, ...latest },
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
  const listed = new Set<string | null>(table.characters.map((character) => character.id))
  return {
    id,
    url: linkBase + tablePath(id),
    name: table.name,
    referee: table.referee,
    role: isReferee
      ? 'referee'
      : members.some((each) => each.id === viewerId)
        ? 'player'
        : 'visitor',
    members,
    inTown: table.inTown,
    hours: table.hours,
    realDice: table.realDice,
    peeks: table.peeks,
    characters: table.characters.map((each) => viewOfCharacter(each, isReferee, viewerId)),
    encounters: table.encounters.map(({ id, discipline, createdAt, winner, endedBy, seats }) => ({
      id,
      discipline,
      at: createdAt.toISOString(),
      names: seats.map(({ characterName }) => characterName ?? ''),
      characters: seats.map(({ characterId }) => (listed.has(characterId) ? characterId : null)),
      sides: seats.map(({ side }) => side),
      result: endedBy ? resultSchema.parse({ winner, by: endedBy }) : null,
    })),
    notes: table.notes.map(({ id, at, content, secret }) => ({
      id,
      at: at.toISOString(),
      text: tellNote(fromJson<Note>(content)),
      private: secret,
    })),
  }
}

function viewOfCharacter(
  character: Prisma.CharacterGetPayload<{ include: { player: typeof player } }>,
  toReferee: boolean,
  viewerId: string | undefined,
): Character {
  const own = character.playerId === viewerId
  const sheets = heldSheets(character).map(({ discipline: { id, campaign }, sheet }) => [
    id,
    {
      sheet: toReferee ? sheet : own ? campaign.shown(sheet) : null,
      // A sheet can hold what other players must not know, such as a hidden immunity.
      summary: toReferee || own ? campaign.summary(sheet) : [],
      unfit: campaign.unfit(sheet),
    },
  ])
  return {
    id: character.id,
    name: character.name,
    npc: character.npc,
    player: character.player,
    wins: character.wins,
    defeats: character.defeats,
    draws: character.draws,
    diploma: rankSchema.nullable().parse(character.diploma),
    rank: rankOfCharacter(character),
    sheets: Object.fromEntries(sheets),
  }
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
export async function tablesOf(db: Db, playerId: string): Promise<Table[]> {
  const whole = []
  for (const { id } of (await listTables(db, playerId)).tables) {
    whole.push(await readTable(db, id, playerId, '', {}))
  }
  return whole
}
