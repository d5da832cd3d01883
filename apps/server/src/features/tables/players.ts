import type { TableAct } from '@wandplay/protocol'
import type { Character } from '../../generated/prisma/client.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import type { LockedTable } from './locked-table.ts'

const MAX_MEMBERS = 100

export async function join(locked: LockedTable) {
  const { tx, table, caller } = locked
  if (locked.isReferee || locked.isMember(caller.id)) return
  if (table.members.length >= MAX_MEMBERS) {
    throw new Refusal('table.full', `A table can have ${MAX_MEMBERS} players.`)
  }
  await tx.tableMember.create({ data: { tableId: table.id, playerId: caller.id } })
}

/** Gives a character to a player, and with it their seat in the encounter under way. */
async function give(locked: LockedTable, character: Character, playerId: string | null) {
  const { tx, encounter } = locked
  await tx.character.update({ where: { id: character.id }, data: { playerId } })
  const seat = encounter?.seats.find(({ characterId }) => characterId === character.id)?.seat
  await locked.handOver(seat)
}

export async function take(locked: LockedTable, request: TableAct<'take'>) {
  const character = locked.character(request.character)
  if (locked.isReferee) throw invalid('The game master plays every character that nobody has.')
  // Asking again must not undo the game master's taking over of their seat.
  if (character.playerId === locked.caller.id) return
  if (character.playerId) {
    const message = `${character.name} has a player. The game master can hand them to you.`
    throw new Refusal('character.taken', message)
  }
  await join(locked)
  await give(locked, character, locked.caller.id)
}

export async function release(locked: LockedTable, request: TableAct<'release'>) {
  const character = locked.character(request.character)
  if (character.playerId !== locked.caller.id) {
    throw new Refusal('character.not_yours', `${character.name} is not your character.`)
  }
  await give(locked, character, null)
}

export async function assign(locked: LockedTable, { character: id, player }: TableAct<'assign'>) {
  const character = locked.character(id)
  if (player && character.npc)
    throw invalid('An NPC has no player. Make it a player character first.')
  if (player && !locked.isMember(player)) throw invalid('player: they have not joined this table')
  await give(locked, character, player)
}
