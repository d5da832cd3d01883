import { isFast } from '@wandplay/protocol'
import { callOff } from '@wandplay/rules/match'
import { obstacleTo } from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import { resignQuietly } from '../../core/matches/leaving.ts'
import type { Tx } from '../../platform/database/database.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import type { Compute } from '../../platform/workers/workers.ts'
import { endOverdue } from './fixtures.ts'
import { keptSince, LONG_OUTAGE_MS, makeGood } from './outages.ts'
import { progress } from './progress.ts'
import { start } from './start.ts'
import {
  followersOf,
  lockTournament,
  readTournament,
  type StoredTournament,
  save,
} from './stored.ts'

export const SCHEDULE_MS = 1000
/** One that nobody starts, or resumes, is called off. */
export const FORGOTTEN_MS = 60 * DAY_MS

export type TournamentNeeds = Needs<
  | 'db'
  | 'outbox'
  | 'time'
  | 'log'
  | 'workers'
  | 'pacer'
  | 'news'
  | 'notices'
  | 'matches'
  | 'store'
  | 'rater'
  | 'newMatches'
>

type Alter = (tx: Tx, tournament: StoredTournament) => Promise<unknown>

/** Makes a change under the tournament's lock, moves it on, and then tells everyone. */
export async function change(services: TournamentNeeds, id: string, alter: Alter) {
  let more = await pass(services, id, alter)
  // The change is made. If a later pass fails, the scheduler comes back to it.
  while (more) more = await pass(services, id).catch(() => false)
}

async function pass(services: TournamentNeeds, id: string, alter?: Alter) {
  const { outbox, matches, news, workers, pacer } = services
  const asker = ['tournaments', id] as const
  const transact = (compute: Compute) =>
    outbox.transaction(async (tx) => {
      let tournament = await lockTournament(tx, id)
      if (await makeGood(tx, services, tournament)) tournament = await readTournament(tx, id)
      if (alter) {
        await alter(tx, tournament)
        tournament = await readTournament(tx, id)
      }
      return tournament.draw && progress(tx, services, tournament, tournament.draw, compute)
    })
  const done = await workers.around(asker, (compute) => pacer.step(asker, () => transact(compute)))
  news.publish(`tournament:${id}`)
  news.publish('tournaments')
  if (!done) return false

  const { calls, forsaken, overdue } = done
  await matches.forEach(calls, (match) => matches.begin(match))
  await matches.forEach([...forsaken.keys(), ...overdue.keys()], (match) => {
    const [leaver, period] = [forsaken.get(match), overdue.get(match)]
    if (period) return endOverdue(services, match, period)
    if (leaver) return resignQuietly(matches, match, leaver)
    return matches.end(match, ({ result }) =>
      result ? { repeat: true } : { input: callOff('cancelled') },
    )
  })
  return done.more
}

/** At its set time a tournament starts if it can. If not, it waits for its organiser. */
async function startIfDue(tx: Tx, services: Needs<'time'>, tournament: StoredTournament) {
  const { status, clock, dueAt, rounds, entrants } = tournament
  const late = dueAt ? services.time.now() - dueAt.getTime() : -1
  if (status !== 'open' || late < 0) return
  const missed = late > LONG_OUTAGE_MS && isFast(clock)
  if (!missed && !obstacleTo(rounds, entrants.length)) return start(tx, services, tournament)
  await save(tx, tournament, { dueAt: null })
}

/** Every node looks for work in the database, so a tournament needs no owner, and no memory. */
export async function moveTournamentsOn(services: TournamentNeeds) {
  const { db, time, log } = services
  const due = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Tournament" WHERE "dueAt" <= ${new Date(time.now())}
    UNION
    SELECT id FROM "Tournament" WHERE status = 'running' AND "keptAt" < ${keptSince(services)}
    UNION
    SELECT t.id FROM "Tournament" t
    JOIN "TournamentDuel" d ON d."tournamentId" = t.id AND NOT d.scored
    JOIN "Match" m ON m.id = d."matchId" AND m.status = 'over'
    WHERE t.status = 'running'`
  for (const { id } of due) {
    // One that fails must not hold up the rest.
    await change(services, id, (tx, tournament) => startIfDue(tx, services, tournament)).catch(
      (err) => log.warn({ err }, 'a tournament could not be moved on'),
    )
  }
}

/** Tells all its followers, but for the one it is cancelled `by`. */
export async function cancel(
  tx: Tx,
  { time, notices }: Needs<'time' | 'notices'>,
  tournament: StoredTournament,
  by?: string,
) {
  const endedAt = new Date(time.now())
  await save(tx, tournament, { status: 'cancelled', dueAt: null, pausedAt: null, endedAt })
  const told = followersOf(tournament).filter((player) => player !== by)
  await notices.send(tx, told, { kind: 'cancelled', tournament: tournament.id })
}

export async function sweepTournaments(services: TournamentNeeds) {
  const stale = { lt: new Date(services.time.now() - FORGOTTEN_MS) }
  const unstarted = { createdAt: stale, OR: [{ startsAt: null }, { startsAt: stale }] }
  const where = {
    OR: [
      { status: 'open' as const, ...unstarted },
      { status: 'running' as const, pausedAt: stale },
    ],
  }
  for (const { id } of await services.db.tournament.findMany({ where, select: { id: true } })) {
    await change(services, id, async (tx, tournament) => {
      if (await tx.tournament.count({ where: { ...where, id } }))
        await cancel(tx, services, tournament)
    })
  }
}
