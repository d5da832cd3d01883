import type { Player } from '@wandplay/protocol'
import type { Note, Sheets } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import type { Character } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { asJson } from '../../platform/database/json.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Compute } from '../../platform/workers/workers.ts'
import { companyOf, HAND_OVER } from './jobs.ts'
import { type Held, sheetsOf } from './sheets.ts'

/** Their sheets stay text, since most acts read few of them. */
export const charactersAt = (db: Tx, tableId: string) => db.$queryRaw<Held[]>`
  SELECT c.id, "tableId", place, c.name, npc, guise, "playerId", diploma::text, wins, defeats, draws,
    sheets::text, (
      SELECT row_to_json(p) FROM (SELECT id, name, kind, bot FROM "Player" WHERE id = "playerId") p
    ) AS player
  FROM "Character" c WHERE "tableId" = ${tableId} ORDER BY place`

/** One query at a time: Prisma would send several includes at once down the transaction's connection. */
async function wholeTable(tx: Tx, tableId: string) {
  const table = await tx.table.findUnique({ where: { id: tableId, deletedAt: null } })
  if (!table) throw noSuchTable()
  return {
    ...table,
    members: await tx.tableMember.findMany({ where: { tableId } }),
    characters: await charactersAt(tx, tableId),
    encounter: await tx.match.findFirst({
      where: { tableId, status: 'playing' },
      select: { id: true, discipline: true, seats: true },
    }),
  }
}

export const noSuchTable = () =>
  new Refusal('table.not_found', 'There is no such table. Check the link.')

export const lockTable = (tx: Tx, id: string) =>
  tx.$executeRaw`SELECT FROM "Table" WHERE id = ${id} FOR NO KEY UPDATE`

export const saveSheets = (tx: Tx, character: Character, changed: Sheets) =>
  tx.character.update({
    where: { id: character.id },
    data: { sheets: asJson({ ...sheetsOf(character), ...changed }) },
  })

export type TableNeeds = Needs<'outbox' | 'workers' | 'time' | 'news' | 'newMatches' | 'notices'>

/** One act at a table, which has it locked: what is there, and the ways to change it. */
export class LockedTable {
  private constructor(
    readonly tx: Tx,
    readonly services: TableNeeds,
    readonly caller: Player,
    readonly table: Awaited<ReturnType<typeof wholeTable>>,
    readonly compute: Compute,
  ) {}

  static async open(
    tx: Tx,
    services: TableNeeds,
    caller: Player,
    id: string,
    compute: Compute = (task, input) => task.run(input),
  ) {
    await lockTable(tx, id)
    return new LockedTable(tx, services, caller, await wholeTable(tx, id), compute)
  }

  /** Does one act, and tells everyone who was at the table, and its caller. */
  static async hold(
    services: TableNeeds,
    caller: Player,
    id: string,
    act: (locked: LockedTable) => Promise<void>,
  ) {
    const { table } = await services.workers.around(['tables', caller.id], (compute) =>
      services.outbox.transaction(async (tx) => {
        const locked = await LockedTable.open(tx, services, caller, id, compute)
        await act(locked)
        return locked
      }),
    )
    services.news.publish(`table:${id}`, [...companyOf(table), caller.id])
  }

  get isReferee() {
    return this.caller.id === this.table.refereeId
  }

  get encounter() {
    return this.table.encounter
  }

  isMember(playerId: string) {
    return this.table.members.some((member) => member.playerId === playerId)
  }

  /** To a player, an NPC is not there at all. */
  character(id: string) {
    const character = this.table.characters.find((each) => each.id === id)
    if (character && (this.isReferee || !character.npc)) return character
    throw new Refusal('character.not_found', 'There is no such character at this table.')
  }

  isFighting(id: string) {
    return this.encounter?.seats.some((seat) => seat.characterId === id) ?? false
  }

  /** A character whose sheet can be changed: the end of an encounter would write over the change. */
  idleCharacter(id: string) {
    const character = this.character(id)
    if (!this.isFighting(id)) return character
    const message = `${character.name} is in the encounter. Adjust them there, or end it first.`
    throw new Refusal('table.busy', message)
  }

  assertBetweenEncounters() {
    if (this.encounter) throw new Refusal('table.busy', 'End the encounter under way first.')
  }

  async handOver(seat: number | undefined) {
    const { tx, encounter, services } = this
    if (!encounter || seat === undefined) return
    await services.outbox.add(tx, HAND_OVER, { match: encounter.id, seat })
  }

  async note(note: Note, secret = false) {
    const at = new Date(this.services.time.now())
    await this.tx.tableNote.create({
      data: { tableId: this.table.id, content: asJson(note), secret, at },
    })
  }
}
