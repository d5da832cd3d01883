import type { Fixture } from '@wandplay/protocol'
import { type Charter, openMatch } from '@wandplay/rules/match'
import {
  awaitedAlone,
  type Draw,
  judgeOverdue,
  marginOf,
  noteEntry,
  openWaiting,
  type Period,
  pendingIn,
  periodIn,
  reminderAt,
  totalsOf,
  type Waiting,
  withPeriod,
} from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import type { Tx } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import type { StoredTournament } from './stored.ts'

const ENTRIES_A_STEP = 50

type LogNeeds = Needs<'matches' | 'store' | 'pacer'>

/** How far each log has been read, for as long as its match is in memory. */
const readSoFar = new WeakMap<Charter, Waiting>()

async function waitingIn({ matches, store, pacer }: LogNeeds, asker: Asker, id: string) {
  const charter = await matches.read(id, ({ match }) => match.charter)
  let waiting = readSoFar.get(charter) ?? openWaiting(openMatch(charter))
  const entries = await store.entriesFrom(id, waiting.match.position)
  await pacer.slices(asker, entries, ENTRIES_A_STEP, (slice) => {
    waiting = slice.reduce(noteEntry, waiting)
  })
  readSoFar.set(charter, waiting)
  return waiting
}

export async function readFixture(
  services: LogNeeds & Needs<'db' | 'time'>,
  asker: Asker,
  id: string,
): Promise<Fixture> {
  const waiting = await waitingIn(services, asker, id)
  const row = await services.db.tournament.findFirst({
    where: { duels: { some: { matchId: id } } },
    select: { draw: true, pausedAt: true },
  })
  const draw = row && fromJson<Draw>(row.draw)
  const round = draw?.rounds.findIndex((all) => all.some(({ duels }) => duels[0]?.match === id))
  const period = draw?.league?.periods[round ?? -1]
  if (!period) throw new Refusal('tournament.not_found', 'That duel is no fixture of a league.')

  const time = services.time.now()
  const { opensAt, deadline, stoppages } = period
  const paused = Boolean(row?.pausedAt && waiting.match.turn)
  return {
    opensAt,
    deadline,
    paused,
    margin: marginOf(period),
    totals: totalsOf(waiting, period, row?.pausedAt?.getTime() ?? time),
    counting: paused || time >= deadline ? null : awaitedAlone(waiting.match),
    moved: waiting.moved,
    stretches: waiting.stretches.map((each) => ({ ...each, until: Math.min(each.until, time) })),
    stoppages,
    time,
  }
}

/** Ends a fixture whose deadline has passed, unless it has ended meanwhile. */
export async function endOverdue(services: LogNeeds, id: string, period: Period) {
  for (let overtaken = true; overtaken; ) {
    // One that is set aside cannot be read, and is called off. Any other failure comes again below.
    const waiting = await waitingIn(services, ['tournaments', id], id).catch(() => null)
    overtaken = false
    await services.matches.end(id, ({ position, result }) => {
      overtaken = waiting !== null && !result && position !== waiting.match.position
      return waiting && !result && !overtaken
        ? { input: judgeOverdue(waiting, period) }
        : { repeat: true }
    })
  }
}

/**
 * Does what a league's round is due by its deadline: reminds those who have yet to finish, and gives
 * the fixtures that are overdue, or else when to look again.
 */
export async function keepDeadline(
  tx: Tx,
  { time, notices }: Needs<'time' | 'notices'>,
  { id, entrants, pausedAt }: StoredTournament,
  draw: Draw,
): Promise<{ draw: Draw; overdue?: Map<string, Period>; nextAt?: number }> {
  const period = periodIn(draw)
  if (!period) return { draw }
  const { deadline } = period
  const unfinished = pendingIn(draw).flatMap((series) =>
    series.duels.flatMap(({ match, outcome }) =>
      outcome ? [] : { match, seeds: series.entrants },
    ),
  )
  if (deadline <= (pausedAt?.getTime() ?? time.now())) {
    return { draw, overdue: new Map(unfinished.map(({ match }) => [match, period])) }
  }
  if (pausedAt) return { draw }
  if (period.reminded) return { draw, nextAt: deadline }
  if (time.now() < reminderAt(period)) return { draw, nextAt: reminderAt(period) }

  for (const { match, seeds } of unfinished) {
    const players = seeds.flatMap((seed) => entrants[seed ?? -1]?.playerId ?? [])
    await notices.send(tx, players, { kind: 'due', match, tournament: id, deadline })
  }
  return { draw: withPeriod(draw, () => ({ ...period, reminded: true })), nextAt: deadline }
}
