import type { TableAct } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import { asJson } from '../../platform/database/json.ts'
import { newSecret } from '../../platform/runtime/ids.ts'
import { checked } from '../../platform/runtime/refusal.ts'
import { breakRest } from './between.ts'
import { duelistOf, partsIn, playersOf } from './cast.ts'
import { BEGIN } from './jobs.ts'
import type { LockedTable } from './locked-table.ts'
import { rankOfCharacter } from './sheets.ts'

/** Starts a match between characters as they are now. It is unlisted, and never rated. */
export async function beginEncounter(locked: LockedTable, request: TableAct<'encounter'>) {
  const { tx, table, services } = locked
  locked.assertBetweenEncounters()
  const discipline = disciplineById(request.discipline)
  const { formal } = discipline.campaign
  const parts = partsIn(locked, discipline, request.seats)
  const cast = parts.filter(({ reserve }) => !reserve)
  const duelists = cast.map(({ character, side }) => duelistOf(character, side, discipline))
  const rules = formal ? request.rules : { ...request.rules, refereed: true }
  const setup = checked(discipline.setup, { rules, duelists })
  const players = playersOf(cast, table.refereeId)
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
    columns: {
      tableId: table.id,
      place: formal || request.place === 'hall' ? null : request.place,
    },
    cast: cast.map(({ character }) => ({ ...character, rank: rankOfCharacter(character) })),
  })
  const reserve = asJson(request.seats.filter((seat) => seat.reserve))
  await tx.table.update({ where: { id: table.id }, data: { reserve } })
  await breakRest(locked)
  const called = players.filter((each) => each !== player)
  await services.notices.send(tx, called, { kind: 'turn', match: id, round: 1 })
  await services.outbox.add(tx, BEGIN, { match: id, referee: player })
}
