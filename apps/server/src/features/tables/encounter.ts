import type { TableAct } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import { builtInPlayer } from '../../core/matches/built-ins.ts'
import { newSecret } from '../../platform/runtime/ids.ts'
import { checked, invalid } from '../../platform/runtime/refusal.ts'
import { breakRest } from './between.ts'
import { BEGIN } from './jobs.ts'
import type { LockedTable } from './locked-table.ts'
import { rankOfCharacter, sheetOf } from './sheets.ts'

/** Starts a match between characters as they are now. It is unlisted, and never rated. */
export async function beginEncounter(locked: LockedTable, request: TableAct<'encounter'>) {
  const { tx, table, services } = locked
  locked.assertBetweenEncounters()
  const discipline = disciplineById(request.discipline)
  const { formal, unfit } = discipline.campaign
  const cast = request.seats.map((seat) => ({
    ...seat,
    character: locked.character(seat.character),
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
  const id = await services.newMatches.pair(tx, {
    terms: {
      discipline,
      setup,
      clock: request.clock,
      listed: false,
      perks: true,
      origin: 'table',
      referee,
    },
    players,
    columns: { tableId: table.id },
    cast: cast.map(({ character }) => ({ ...character, rank: rankOfCharacter(character) })),
  })
  await breakRest(locked)
  const called = players.filter((each) => each !== player)
  await services.notices.send(tx, called, { kind: 'turn', match: id, round: 1 })
  await services.outbox.add(tx, BEGIN, { match: id, referee: player })
}
