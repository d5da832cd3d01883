import type { TableAct } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import { newSecret } from '../ids.ts'
import { builtInPlayer } from '../matches/built-ins.ts'
import { createMatch } from '../matches/create.ts'
import { checked, invalid } from '../refusal.ts'
import { BEGIN } from './jobs.ts'
import { rankOfCharacter, sheetOf } from './sheets.ts'
import type { Sitting } from './sitting.ts'

/** Starts a match between characters as they are now. It is unlisted, and never rated. */
export async function beginEncounter(sitting: Sitting, request: TableAct<'encounter'>) {
  const { tx, table, services } = sitting
  sitting.assertBetweenEncounters()
  const discipline = disciplineById(request.discipline)
  const { formal, unfit } = discipline.campaign
  const cast = request.seats.map((seat) => ({
    ...seat,
    character: sitting.character(seat.character),
  }))

  const duelists = cast.map(({ character, side }, seat) => {
    const { name, npc } = character
    if (cast.findIndex((other) => other.character === character) !== seat) {
      throw invalid(`${name} cannot take two seats.`)
    }
    const sheet = sheetOf(character, discipline)
    const reason = unfit(sheet)
    if (reason) throw invalid(`${name} cannot fight: ${reason}`)
    return Object.assign({ name }, sheet, formal ? {} : { side }, { veiled: npc })
  })
  const rules = formal ? request.rules : { ...request.rules, refereed: true }
  const setup = checked(discipline.setup, { rules, duelists })

  const players = cast.map(({ character: { playerId }, bot }, seat) => {
    if (bot !== undefined) return builtInPlayer(discipline.id, bot).id
    // A player has one seat. The game master plays any other character of theirs.
    const first = cast.findIndex((other) => other.character.playerId === playerId && !other.bot)
    return playerId && first === seat ? playerId : table.refereeId
  })
  const { refereeId: player, realDice, peeks } = table
  const referee = { player, realDice, peeks, hiddenSeed: newSecret(32) }
  const id = await createMatch(tx, services, {
    terms: {
      discipline,
      setup,
      clock: request.clock,
      listed: false,
      perks: true,
      ladder: false,
      referee,
    },
    players,
    tableId: table.id,
    cast: cast.map(({ character }) => ({ ...character, rank: rankOfCharacter(character) })),
  })
  await services.outbox.add(tx, BEGIN, { match: id, referee: player })
}
