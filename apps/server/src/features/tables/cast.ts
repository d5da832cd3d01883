import type { Discipline } from '@wandplay/rules'
import { MAX_SEATS } from '@wandplay/rules/skirmish'
import { builtInPlayer } from '../../core/matches/built-ins.ts'
import type { Character } from '../../generated/prisma/client.ts'
import { invalid } from '../../platform/runtime/refusal.ts'
import type { LockedTable } from './locked-table.ts'
import { sheetOf } from './sheets.ts'

// Who takes a seat in an encounter, whether at its start or later.

interface Part {
  character: string
  side: number
  bot?: string | undefined
  reserve?: boolean | undefined
}

/** The parts that a game master asks for, each with its character and any bot's id as a player. */
export function partsIn(locked: LockedTable, discipline: Discipline, seats: readonly Part[]) {
  const { formal } = discipline.campaign
  return seats.map(({ character: id, side, bot, reserve }, seat) => {
    const character = locked.character(id)
    if (seats.findIndex((other) => other.character === id) !== seat) {
      throw invalid(`${character.name} cannot take two seats.`)
    }
    if (formal && reserve) throw invalid('A formal duel is one against one, with no reserve.')
    if (!formal && (side < 0 || side >= MAX_SEATS)) {
      throw invalid(`seats[${seat}].side: sides go from 0 to ${MAX_SEATS - 1}`)
    }
    const player = bot === undefined ? undefined : builtInPlayer(discipline.id, bot).id
    return { character, side, bot: player, reserve }
  })
}

export function duelistOf(character: Character, side: number, discipline: Discipline) {
  const { name, npc } = character
  const { formal, unfit } = discipline.campaign
  const sheet = sheetOf(character, discipline)
  const reason = unfit(sheet)
  if (reason) throw invalid(`${name} cannot fight: ${reason}`)
  return Object.assign({ name }, sheet, formal ? {} : { side }, { veiled: npc })
}

/** A player has one seat. The game master plays any other character of theirs. */
export function playersOf(
  cast: ReturnType<typeof partsIn>,
  referee: string,
  seated: readonly (string | null)[] = [],
) {
  return cast.map(({ character: { playerId }, bot }, seat) => {
    const first = cast.findIndex((other) => other.character.playerId === playerId && !other.bot)
    return bot ?? (playerId && first === seat && !seated.includes(playerId) ? playerId : referee)
  })
}
