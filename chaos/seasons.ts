import { afterIdling, afterMeeting, NEW_GLICKO } from '../apps/server/src/features/ladder/glicko.ts'
import type { Season } from '../packages/protocol/src/index.ts'
import type { Past } from './audit.ts'
import { expectNotice } from './notices.ts'
import { type Actor, demand, type Stage, unless } from './stage.ts'

const SEASON_MS = 4000
/** A table is frozen this long after its season's end. */
const GRACE_MS = 1000
const DAY_MS = 86_400_000
const MINIMUM_DUELS = 2
/** Nobody duels in it here, so its seasons can be deleted, and set again. */
const IDLE_DISCIPLINE = 'incantation'

const iso = (time: number) => new Date(time).toISOString()

const read = (stage: Stage, admin: Actor, id: string) =>
  stage.patiently(() => admin.call('GET /api/seasons/:id', { params: { id } }))

/** The latest seasons of a discipline, the latest first. Reading them closes any that is due. */
async function latest(stage: Stage, admin: Actor, discipline: string) {
  const { seasons } = await stage.patiently(() => admin.call('GET /api/seasons'))
  return seasons.filter((season) => season.discipline === discipline)
}

/**
 * Sets one short season after another, and reads each as it closes. Only a season of a day can
 * repeat, so one that began a day ago, in another discipline, ends with each.
 */
export async function keepSeasons(stage: Stage, admin: Actor) {
  const closed: Season[] = []
  let end = Date.now()
  do {
    const start = end
    end = Math.max(start, Date.now() - GRACE_MS) + SEASON_MS
    const terms = { name: 'Season 1', endsAt: iso(end), minimumDuels: MINIMUM_DUELS }
    for (const body of [
      { ...terms, startsAt: iso(start) },
      { ...terms, startsAt: iso(end - DAY_MS), discipline: IDLE_DISCIPLINE, repeats: true },
    ]) {
      await stage.patiently(() =>
        admin.call('POST /api/admin/seasons', { body }).catch(unless('season.overlaps')),
      )
    }
    // A timer may be a millisecond early.
    await stage.wait(Math.max(0, end + GRACE_MS + 5 - Date.now()))
    stage.ledger.emit('season due')

    const repeated = await latest(stage, admin, IDLE_DISCIPLINE)
    demand(
      'a season that repeats, and the next',
      repeated.map(({ name, status, endsAt }) => [name, status, endsAt]),
      [
        ['Season 2', 'running', iso(end + DAY_MS)],
        ['Season 1', 'over', iso(end)],
      ],
    )
    for (const { id } of repeated) {
      await stage.patiently(() =>
        admin
          .call('DELETE /api/admin/seasons/:id', { params: { id } })
          .catch(unless('season.not_found')),
      )
    }

    const season = await read(stage, admin, (await latest(stage, admin, 'wizardly'))[0]?.id ?? '')
    demand(`season ${season.id}`, [season.status, season.endsAt], ['over', iso(end)])
    closed.push(season)
    for (const account of stage.accounts) {
      const line = season.standings.find(({ id }) => id === account.id)
      if (!line) continue
      const { trophy = null } = await expectNotice(stage, account, 'archived', season.id)
      demand(`the trophy that ${account.name} was told of`, trophy, line.trophy)
    }
  } while (!stage.enough.aborted)
  return closed
}

/** The table that docs/seasons.md describes. It shares only the rating's formula with the server. */
function recount({ startsAt, endsAt }: Season, past: Past) {
  const newLine = (id: string, at: number) => ({ id, ...NEW_GLICKO, ...NO_DUELS, at })
  const table = new Map<string, ReturnType<typeof newLine>>()
  for (const { endedAt, change, seats, result } of past.values()) {
    if (change === null || endedAt < startsAt || endedAt >= endsAt) continue
    const at = Date.parse(endedAt)
    const lines = seats.map(({ player }) => {
      const line = table.get(player?.id ?? '') ?? newLine(player?.id ?? '', at)
      return { ...line, ...afterIdling(line, at - line.at), at }
    })
    for (const [seat, line] of lines.entries()) {
      const verdict = result.winner === null ? 'draw' : result.winner === seat ? 'win' : 'defeat'
      const after = { ...line, ...afterMeeting(line, lines[1 - seat] ?? line, verdict) }
      after[`${verdict}s`]++
      table.set(line.id, after)
    }
  }
  const placed = (line: typeof NO_DUELS) => line.wins + line.defeats + line.draws >= MINIMUM_DUELS
  return [...table.values()]
    .sort(
      (a, b) =>
        Number(placed(b)) - Number(placed(a)) ||
        b.rating - a.rating ||
        b.wins - a.wins ||
        a.at - b.at ||
        (a.id < b.id ? -1 : 1),
    )
    .map((line, index) => {
      const position = placed(line) ? index + 1 : null
      return row({ ...line, position, trophy: index < 3 ? position : null })
    })
}

const NO_DUELS = { wins: 0, defeats: 0, draws: 0 }

type Row = Pick<Season['standings'][0], 'id' | 'rating' | 'position' | 'trophy'> & typeof NO_DUELS

const row = ({ id, position, trophy, rating, wins, defeats, draws }: Row) =>
  `${position}. ${id} ${Math.round(rating)} ${wins}-${defeats}-${draws}, trophy ${trophy}`

/** Each table is as it was frozen, equals a recount, and gave each of its trophies once. */
export async function auditSeasons(stage: Stage, past: Past, admin: Actor, closed: Season[]) {
  for (const season of closed) {
    const expected = recount(season, past)
    demand(`season ${season.id} as it closed`, season.standings.map(row), expected)
    const { standings } = await read(stage, admin, season.id)
    demand(`season ${season.id} at the end`, standings.map(row), expected)
  }
  let trophies = 0
  for (const { id, name } of stage.accounts) {
    const won = closed.toReversed().flatMap((season) => {
      const trophy = season.standings.find((line) => line.id === id)?.trophy
      return trophy ? [[season.id, trophy]] : []
    })
    const pages = await stage.pages((query) =>
      admin.call('GET /api/players/:name/season-trophies', { params: { name }, query }),
    )
    const shown = pages.flatMap((page) => page.trophies.map((each) => [each.season.id, each.place]))
    demand(`${name}'s trophies`, shown, won)
    trophies += won.length
  }
  return { 'seasons recounted': closed.length, trophies }
}
