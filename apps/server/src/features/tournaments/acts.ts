import type { Player, TournamentAct, TournamentActName } from '@wandplay/protocol'
import { obstacleTo } from '@wandplay/rules/tournament'
import type { Tx } from '../../platform/database/database.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { depart, join } from './entering.ts'
import { assertNoOwnStake, assertUnfinished, type Occasion } from './occasion.ts'
import { correct, edit, extend, pause, resume } from './organising.ts'
import type { TournamentNeeds } from './scheduler.ts'
import { cancel, change } from './scheduler.ts'
import { start } from './start.ts'

/** The rest are for the organiser, or an administrator. */
const OPEN_TO_ALL: TournamentActName[] = ['join', 'withdraw']

const ACTS: {
  [Name in TournamentActName]: (occasion: Occasion, act: TournamentAct<Name>) => Promise<unknown>
} = {
  join,
  withdraw: (occasion) => depart(occasion, occasion.player.id, 'withdrew'),
  edit,
  pause,
  resume,
  extend,
  correct,

  async remove(occasion, { player }) {
    const entry = { tournamentId: occasion.tournament.id, playerId: player }
    if (!(await occasion.tx.entrant.findFirst({ where: entry })))
      throw new Refusal('player.not_found', 'No entrant has that id.')
    await assertNoOwnStake(occasion, player)
    await depart(occasion, player, 'removed')
  },

  async start({ tx, services, tournament }, { rounds }) {
    assertUnfinished(tournament)
    if (tournament.status === 'running') return
    if (rounds && tournament.format !== 'swiss')
      throw invalid('rounds: only a Swiss takes a number')
    const settled = { ...tournament, rounds: rounds ?? tournament.rounds }
    const obstacle = obstacleTo(settled.rounds, settled.entrants.length)
    if (obstacle) throw new Refusal('tournament.cannot_run', obstacle)
    await start(tx, services, settled)
  },

  async cancel(occasion) {
    const { tx, services, tournament, player } = occasion
    if (tournament.status === 'cancelled') return
    assertUnfinished(tournament)
    await assertNoOwnStake(occasion)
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
    if (!OPEN_TO_ALL.includes(name) && !admin && tournament.organiserId !== player.id) {
      throw new Refusal('tournament.not_organiser', 'Only its organiser can do that.')
    }
    return ACTS[name]({ tx, services, tournament, player }, request)
  })
}

/**
 * For an account that is deleted or banned: it leaves what it entered, calls off what has not begun,
 * and resumes what it had paused.
 */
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
    where: {
      OR: [
        entered,
        { organiserId: player.id, OR: [{ status: 'open' }, { pausedAt: { not: null } }] },
      ],
    },
    select: { id: true },
  })
  for (const { id } of tournaments) {
    await change(services, id, async (tx, tournament) => {
      const occasion = { tx, services, tournament, player }
      const { status, organiserId, pausedAt, deserted } = tournament
      if (pausedAt && !deserted && organiserId === player.id) await resume(occasion)
      if (status === 'open' && organiserId === player.id) await ACTS.cancel(occasion, {})
      else if (status === 'open' || status === 'running') await depart(occasion, player.id, left)
    })
  }
}

/** Those who have left count too, since they may rejoin, and their results stand. */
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
