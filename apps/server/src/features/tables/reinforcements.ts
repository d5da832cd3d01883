import { isDeepStrictEqual } from 'node:util'
import type { Player, TableAct } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import { type Comer, judgeReinforcement, type Match, roundOf } from '@wandplay/rules/match'
import { MAX_SEATS } from '@wandplay/rules/skirmish'
import type { Needs } from '../../core/core.ts'
import { isBuiltIn } from '../../core/matches/built-ins.ts'
import type { Tx } from '../../platform/database/database.ts'
import { insertRows } from '../../platform/database/sql.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { onCharacters } from './acts.ts'
import { duelistOf, partsIn, playersOf } from './cast.ts'
import { TELL_TABLE } from './jobs.ts'
import { LockedTable, lockTable, type TableNeeds } from './locked-table.ts'

// Nothing is stored of a reinforcement but the entry that brings them in, and their seats beside it.

export async function reinforce(
  services: TableNeeds & Needs<'matches'>,
  caller: Player,
  tableId: string,
  request: TableAct<'reinforce'>,
) {
  let cast: ReturnType<typeof partsIn> = []
  const choose = onCharacters<TableAct<'reinforce'>>(async (locked, { match, seats }) => {
    const { encounter } = locked
    if (encounter?.id !== match) throw new Refusal('match.over', 'That encounter is not under way.')
    cast = partsIn(locked, disciplineById(encounter.discipline), seats)
    const there = cast.find(({ character }) => locked.isFighting(character.id))
    if (there) throw invalid(`${there.character.name} is in the encounter already.`)
  })
  await LockedTable.hold(services, caller, tableId, (locked) => choose(locked, request))

  await services.matches.use(request.match, (live) =>
    live.submit((match) => {
      if (match.players.length + cast.length > MAX_SEATS) {
        throw invalid(`An encounter has at most ${MAX_SEATS} seats, counting the fallen.`)
      }
      const players = playersOf(cast, caller.id, match.players)
      const comers = cast.map(({ character, side }, nth) => ({
        duelist: duelistOf(character, side, match.charter.discipline),
        player: players[nth] ?? caller.id,
        character: character.id,
      }))
      return judgeReinforcement(match, caller.id, comers)
    }),
  )
}

/** The table was not locked while the entry was judged, so each comer must still be as it has them. */
export async function seatComers(
  { outbox, notices }: Needs<'outbox' | 'notices'>,
  tx: Tx,
  match: Match,
  comers: readonly Comer[],
) {
  const { id: matchId, discipline, referee } = match.charter
  const table = await tx.table.findFirstOrThrow({
    where: { encounters: { some: { id: matchId } } },
  })
  await lockTable(tx, table.id)
  const idle = await tx.character.findMany({
    where: { id: { in: comers.map(({ character }) => character) }, seats: { none: { matchId } } },
  })
  const first = match.players.length - comers.length
  const sides = discipline.sides(match.setup)
  const isMember = (player: string) => player !== referee?.player && !isBuiltIn(player)

  const seats = comers.map(({ character: id, player, duelist }, nth) => {
    const seat = first + nth
    const side = sides[seat] ?? seat
    const character = idle.find((each) => each.id === id)
    const duelists =
      character && match.setup.duelists.with(seat, duelistOf(character, side, discipline))
    const now = discipline.setup.safeParse({ ...match.setup, duelists }).data?.duelists[seat]
    if (
      !character ||
      !isDeepStrictEqual(now, duelist) ||
      (isMember(player) && character.playerId !== player)
    ) {
      throw new Refusal(
        'character.changed',
        `${duelist.name} has just changed or come in. Look again.`,
      )
    }
    const guise = character.guise ? JSON.stringify(character.guise) : undefined
    return {
      matchId,
      seat,
      side,
      playerId: player,
      characterId: id,
      characterName: character.name,
      guise,
    }
  })
  await tx.$executeRaw(insertRows('Seat', seats, ['guise']))
  const called = comers.map(({ player }) => player).filter(isMember)
  await notices.send(tx, called, { kind: 'turn', match: matchId, round: roundOf(match) })
  await outbox.add(tx, TELL_TABLE, { table: table.id })
}
