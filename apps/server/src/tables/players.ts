import type { TableAct } from '@wandplay/protocol'
import type { Character } from '../generated/prisma/client.ts'
import { invalid, Refusal } from '../refusal.ts'
import type { Sitting } from './sitting.ts'

const MAX_MEMBERS = 100

export async function join(sitting: Sitting) {
  const { tx, table, caller } = sitting
  if (sitting.isReferee || sitting.isMember(caller.id)) return
  if (table.members.length >= MAX_MEMBERS) {
    throw new Refusal(409, 'table.full', `A table can have ${MAX_MEMBERS} players.`)
  }
  await tx.tableMember.create({ data: { tableId: table.id, playerId: caller.id } })
}

/** Gives a character to a player, and with it their seat in the encounter under way. */
async function give(sitting: Sitting, character: Character, playerId: string | null) {
  const { tx, encounter } = sitting
  await tx.character.update({ where: { id: character.id }, data: { playerId } })
  const seat = encounter?.seats.find(({ characterId }) => characterId === character.id)?.seat
  await sitting.handOver(seat, playerId)
}

export async function take(sitting: Sitting, request: TableAct<'take'>) {
  const character = sitting.character(request.character)
  if (sitting.isReferee) throw invalid('The game master plays every character that nobody has.')
  // Asking again must not undo the game master's taking over of their seat.
  if (character.playerId === sitting.caller.id) return
  if (character.playerId) {
    const message = `${character.name} has a player. The game master can hand them to you.`
    throw new Refusal(409, 'character.taken', message)
  }
  await join(sitting)
  await give(sitting, character, sitting.caller.id)
}

export async function release(sitting: Sitting, request: TableAct<'release'>) {
  const character = sitting.character(request.character)
  if (character.playerId !== sitting.caller.id) {
    throw new Refusal(403, 'character.not_yours', `${character.name} is not your character.`)
  }
  await give(sitting, character, null)
}

export async function assign(sitting: Sitting, { character: id, player }: TableAct<'assign'>) {
  const character = sitting.character(id)
  if (player && character.npc)
    throw invalid('An NPC has no player. Make it a player character first.')
  if (player && !sitting.isMember(player)) throw invalid('player: they have not joined this table')
  await give(sitting, character, player)
}
