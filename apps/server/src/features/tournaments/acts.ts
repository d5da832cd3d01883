import type { Player, TournamentAct, TournamentActName } from '@wandplay/protocol'
import { MAX_ENTRANTS, obstacleTo } from '@wandplay/rules/tournament'
import type { Tx } from '../../platform/database/database.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import type { TournamentNeeds } from './scheduler.ts'
import { cancel, change } from './scheduler.ts'
import { start } from './start.ts'
import type { StoredTournament } from './stored.ts'

interface Occasion {
  tx: Tx
  services: TournamentNeeds
  tournament: StoredTournament
  player: Player
  /** The organiser, or an administrator. */
  inCharge: boolean
}

const refused = (message: string) => new Refusal('tournament.refused', message)

function assertUnfinished({ status }: StoredTournament) {
  if (status === 'over') throw refused('This tournament is over.')
  if (status === 'cancelled') throw refused('This tournament was called off.')
}

function assertInCharge({ inCharge }: Occasion) {
  if (!inCharge) throw new Refusal('tournament.not_organiser', 'Only its organiser can do that.')
}

/** Before the start, an entrant just comes off the list. After it, their results stay. */
async function depart(
  { tx, services, tournament }: Occasion,
  playerId: string,
  left: 'withdrew' | 'removed',
) {
  assertUnfinished(tournament)
  const entrant = tournament.entrants.find((each) => each.playerId === playerId)
  if (!entrant || entrant.left === 'removed') return
  const where = { id: entrant.id }
  if (tournament.status === 'open' && left === 'withdrew') await tx.entrant.delete({ where })
  else await tx.entrant.update({ where, data: { left } })
  if (left === 'removed')
    await services.notices.send(tx, [playerId], { kind: 'removed', tournament: tournament.id })
}

const ACTS: {
  [Name in TournamentActName]: (occasion: Occasion, act: TournamentAct<Name>) => Promise<unknown>
} = {
  async join({ tx, tournament, player }) {
    assertUnfinished(tournament)
    if (player.bot && !tournament.admitsBots) throw refused('This tournament does not admit bots.')
    const entry = { tournamentId: tournament.id, playerId: player.id }
    const entrant = await tx.entrant.findFirst({ where: entry })
    if (entrant?.left === null) return
    if (entrant?.left === 'removed')
      throw refused('The organiser has removed you from this tournament.')
    if (entrant && tournament.format === 'swiss') {
      return tx.entrant.update({ where: { id: entrant.id }, data: { left: null } })
    }
    if (tournament.status !== 'open')
      throw refused('This tournament has begun. You can still watch.')
    if (tournament.entrants.length >= MAX_ENTRANTS) {
      throw refused(`This tournament is full, with ${MAX_ENTRANTS} entrants.`)
    }
    return tx.entrant.create({ data: entry })
  },

  withdraw: (occasion) => depart(occasion, occasion.player.id, 'withdrew'),

  async remove(occasion, { player }) {
    assertInCharge(occasion)
    const entry = { tournamentId: occasion.tournament.id, playerId: player }
    if (!(await occasion.tx.entrant.findFirst({ where: entry })))
      throw new Refusal('player.not_found', 'No entrant has that id.')
    await depart(occasion, player, 'removed')
  },

  async start(occasion, { rounds }) {
    const { tx, services, tournament } = occasion
    assertInCharge(occasion)
    assertUnfinished(tournament)
    if (tournament.status === 'running') return
    if (rounds && tournament.format === 'knockout')
      throw invalid('rounds: only a Swiss takes a number')
    const settled = { ...tournament, rounds: rounds ?? tournament.rounds }
    const obstacle = obstacleTo(settled.rounds, settled.entrants.length)
    if (obstacle) throw new Refusal('tournament.cannot_run', obstacle)
    await start(tx, services, settled)
  },

  async cancel(occasion) {
    const { tx, services, tournament, player } = occasion
    assertInCharge(occasion)
    if (tournament.status === 'cancelled') return
    assertUnfinished(tournament)
    await cancel(tx, services, tournament, player.id)
  },
}

export async function act<Name extends TournamentActName>(
  services: TournamentNeeds,
  id: string,
  { player, admin }: { player: Player; admin: boolean },
  name: Name,
  request: TournamentAct<Name>,
) {
  await change(services, id, (tx, tournament) => {
    const inCharge = admin || tournament.organiserId === player.id
    return ACTS[name]({ tx, services, tournament, player, inCharge }, request)
  })
}

/** For an account that is deleted or banned: it leaves what it entered, and calls off what has not begun. */
export async function leaveEveryTournament(
  services: TournamentNeeds,
  player: Player,
  left: 'withdrew' | 'removed',
) {
  const entered = {
    status: { in: ['open' as const, 'running' as const] },
    entrants: { some: { playerId: player.id } },
  }
  const tournaments = await services.db.tournament.findMany({
    where: { OR: [entered, { status: 'open', organiserId: player.id }] },
    select: { id: true },
  })
  for (const { id } of tournaments) {
    await change(services, id, async (tx, tournament) => {
      const occasion = { tx, services, tournament, player, inCharge: true }
      const { status, organiserId } = tournament
      if (status === 'open' && organiserId === player.id) await ACTS.cancel(occasion, {})
      else if (status === 'open' || status === 'running') await depart(occasion, player.id, left)
    })
  }
}

/** Those who have left count too, since they can rejoin a Swiss and their results stand. */
export async function assertNoPeopleOnlyTournament(tx: Tx, playerId: string) {
  const tournament = await tx.tournament.findFirst({
    where: {
      admitsBots: false,
      status: { in: ['open', 'running'] },
      entrants: { some: { playerId } },
    },
    select: { name: true },
  })
  if (tournament) {
    throw new Refusal(
      'account.cannot_be_bot',
      `You are entered in “${tournament.name}”, which does not admit bots.`,
    )
  }
}
