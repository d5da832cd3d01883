import type { Happening, TournamentAct } from '@wandplay/protocol'
import { type BaseSetup, disciplineById } from '@wandplay/rules'
import {
  afterPause,
  corrected,
  extended,
  MAX_ROUND_MINUTES,
  mostEntrants,
  obstacleToCorrecting,
  periodIn,
  resultOf,
  withPeriod,
} from '@wandplay/rules/tournament'
import { fromJson } from '../../platform/database/json.ts'
import { invalid } from '../../platform/runtime/refusal.ts'
import { crown } from './champion.ts'
import { assertUnfinished, type Occasion, refused } from './occasion.ts'
import { assertRatable, planOf, scheduleOf } from './plan.ts'
import { followersOf, type StoredTournament, save } from './stored.ts'

/** The whole log goes out with every view. */
const MAX_LOGGED = 500

function logged({ services, tournament, player }: Occasion, what: Happening) {
  if (tournament.log.length >= MAX_LOGGED && what.kind !== 'resumed') {
    throw refused(`This tournament’s log is full, with ${MAX_LOGGED} lines.`)
  }
  return { at: services.time.now(), by: player.id, what }
}

/** Whoever did it knows. */
function tell(
  { tx, services, tournament, player }: Occasion,
  kind: 'paused' | 'resumed' | 'rescheduled' | 'corrected',
  players = followersOf(tournament),
) {
  const others = players.filter((id) => id !== player.id)
  return services.notices.send(tx, others, { kind, tournament: tournament.id })
}

function drawUnderWay(tournament: StoredTournament) {
  assertUnfinished(tournament)
  if (!tournament.draw) throw refused('This tournament has not begun.')
  return tournament.draw
}

/** What a change of format leaves behind goes back to its default. */
function keptFor(format: StoredTournament['format'], was: StoredTournament) {
  const { bestOf, rounds, roundMinutes, double, clock } = was
  if (format === 'league') return { roundMinutes: roundMinutes ?? undefined, double }
  return { bestOf, rounds: format === 'swiss' ? rounds : null, ...(clock !== 'none' && { clock }) }
}

export async function edit(occasion: Occasion, { description, ...changes }: TournamentAct<'edit'>) {
  const { tx, services, tournament, player } = occasion
  assertUnfinished(tournament)
  if (description !== undefined) await save(tx, tournament, { description })
  if (Object.keys(changes).length === 0) return
  if (tournament.draw) throw refused('This tournament has begun. Only its description can change.')

  const {
    name = tournament.name,
    format = tournament.format,
    perks = tournament.perks,
    rated = tournament.rated,
    listed = tournament.listed,
    admitsBots = tournament.admitsBots,
  } = changes
  const plan = planOf(format, { ...keptFor(format, tournament), ...changes })
  if (tournament.entrants.length > mostEntrants(plan.format)) {
    throw refused(
      `A ${plan.format} can have ${mostEntrants(plan.format)} entrants, and this has more.`,
    )
  }
  const bots = { tournamentId: tournament.id, left: null, player: { bot: true } }
  if (!admitsBots && (await tx.entrant.count({ where: bots })) > 0) {
    throw refused('Bots have entered. Remove them first.')
  }
  if (
    rated &&
    !tournament.rated &&
    tournament.entrants.some(({ playerId }) => playerId !== player.id)
  ) {
    throw refused('Others have entered it as unrated, so it cannot become rated.')
  }
  if (rated) {
    const discipline = disciplineById(tournament.discipline, tournament.rulesVersion)
    assertRatable(services, {
      discipline,
      setup: fromJson<BaseSetup>(tournament.setup),
      perks,
      admitsBots,
    })
  }
  await save(tx, tournament, { ...plan, name, perks, rated, listed, admitsBots })

  const { startsAt } = changes
  const asItWas = (startsAt ? Date.parse(startsAt) : 0) === Number(tournament.startsAt)
  if (startsAt === undefined || asItWas) return
  await save(tx, tournament, scheduleOf(startsAt, services.time.now()))
  await tell(occasion, 'rescheduled')
}

export async function pause(occasion: Occasion) {
  const { tx, tournament } = occasion
  drawUnderWay(tournament)
  if (tournament.pausedAt) return
  const line = logged(occasion, { kind: 'paused' })
  await save(tx, tournament, { pausedAt: new Date(line.at), logged: line })
  await tell(occasion, 'paused')
}

export async function resume(occasion: Occasion) {
  const { tx, tournament } = occasion
  const before = drawUnderWay(tournament)
  if (!tournament.pausedAt) return
  const line = logged(occasion, { kind: 'resumed' })
  const span = { from: tournament.pausedAt.getTime(), until: line.at }
  const draw = withPeriod(before, (period) => afterPause(period, span))
  await save(tx, tournament, { pausedAt: null, deserted: false, draw, logged: line })
  await tell(occasion, 'resumed')
}

export async function extend(occasion: Occasion, request: TournamentAct<'extend'>) {
  const { tx, services, tournament } = occasion
  const before = drawUnderWay(tournament)
  const period = periodIn(before)
  const deadline = Date.parse(request.deadline)
  const now = services.time.now()
  if (!period) throw refused('Only a league’s rounds have a deadline.')
  if (tournament.pausedAt) throw refused('No deadline nears in a pause. Resume the league first.')
  if (deadline === period.deadline) return
  if (period.deadline <= now) throw refused('This round’s deadline has passed.')
  if (deadline < period.deadline) throw invalid('deadline: must be later than the present one')
  if (deadline > now + MAX_ROUND_MINUTES * 60_000) {
    throw invalid('deadline: can be at most 60 days from now')
  }
  await save(tx, tournament, {
    draw: withPeriod(before, () => extended(period, deadline)),
    logged: logged(occasion, { kind: 'extended', round: before.rounds.length - 1, deadline }),
  })
  await tell(occasion, 'rescheduled')
}

/** Changes points and places, even after the end. The duels and their ratings stay as they were. */
export async function correct(occasion: Occasion, request: TournamentAct<'correct'>) {
  const { tx, tournament } = occasion
  const { round, board, result } = request
  const over = tournament.status === 'over'
  const before = (over && tournament.draw) || drawUnderWay(tournament)
  const obstacle = obstacleToCorrecting(before, request, over)
  const series = before.rounds[round]?.[board]
  if (obstacle || !series?.verdict) throw refused(obstacle ?? '')
  if (result === 'draw' && before.format === 'knockout') {
    throw invalid('result: cannot be a draw in a knockout')
  }
  const was = resultOf(series, series.verdict)
  if (was === result) return

  const draw = corrected(before, request, result)
  await save(tx, tournament, {
    draw,
    logged: logged(occasion, { kind: 'corrected', was, ...request }),
  })
  const pair = series.entrants.flatMap((seed) => tournament.entrants[seed ?? -1] ?? [])
  if (!over) {
    // One who is given points was not absent after all.
    const [first, second] = pair
    const scorers = { first: [first], second: [second], draw: pair, neither: [] }[result]
    const id = { in: scorers.flatMap((each) => each?.id ?? []) }
    await tx.entrant.updateMany({ where: { id, left: 'absent' }, data: { left: null } })
  }
  const newChampion = over && (await crown(tx, tournament, draw))
  await tell(occasion, 'corrected', newChampion ? undefined : pair.map(({ playerId }) => playerId))
}
