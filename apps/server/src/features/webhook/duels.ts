import {
  CLOCKS,
  type ClockName,
  DAY_SECONDS,
  isSlow,
  markedName,
  matchPath,
  rankSchema,
} from '@wandplay/protocol'
import { atLeast, counted, RANK_TITLES, signed } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { GONE } from '../../core/players/players.ts'
import type { RatingChange } from '../../generated/prisma/client.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { inGame, link, type Source } from './bulletin.ts'
import { bold } from './discord.ts'

/** A channel that has fallen further behind than either of these skips ahead. */
const LATEST_ENTRIES = 1000
const FRESH_MS = DAY_MS

const BOARD_SIZE = 100

function paceOf(clock: ClockName) {
  const seconds = CLOCKS[clock]
  if (seconds === null) return 'no clock'
  return `${isSlow(clock) ? counted(seconds / DAY_SECONDS, 'day') : `${seconds} seconds`} a round`
}

export const challenges: Source = async ({ db, settings }) => {
  const posted = await db.match.findMany({
    where: { status: 'open', posted: true, listed: true },
    select: { id: true, discipline: true, clock: true, rated: true },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    take: BOARD_SIZE,
  })
  return posted.toReversed().map(({ id, discipline, clock, rated }) => ({
    key: `challenge:${id}`,
    async write() {
      const host = await db.player.findFirst({
        where: { seats: { some: { matchId: id, seat: 0 } } },
      })
      const duel = `a ${rated ? 'rated' : 'friendly'} duel${inGame(discipline)}, with ${paceOf(clock)}`
      return [
        `On the board: ${bold(markedName(host) ?? '')} wants ${duel}.${link(settings, matchPath(id))}`,
      ]
    },
  }))
}

type Side = RatingChange & { name: string }

const tellSide = ({ name, before, after }: Side) =>
  `${name} (${Math.round(after)}, ${signed(Math.round(after) - Math.round(before))})`

function tellRank({ name, discipline, ...change }: Side) {
  const [was, rank] = [rankSchema.parse(change.rankBefore), rankSchema.parse(change.rankAfter)]
  if (rank === was) return []
  return `${name} ${atLeast(rank, was) ? 'rises' : 'falls'} to ${RANK_TITLES[rank]}${inGame(discipline)}.`
}

/** Nothing is told of a duel that is unlisted or void, between bots, or with someone who is gone. */
async function tellResult({ db, settings }: Needs<'db' | 'settings'>, matchId: string) {
  const changes = await db.ratingChange.findMany({
    where: { matchId, match: { listed: true } },
    orderBy: [{ verdict: 'asc' }, { seat: 'asc' }],
  })
  const people = await db.player.findMany({
    where: { id: { in: changes.map(({ playerId }) => playerId) }, bot: false, NOT: GONE },
  })
  const sides = changes.flatMap((change) =>
    people.flatMap(({ id, name }) =>
      id === change.playerId ? { ...change, name: bold(name) } : [],
    ),
  )
  const [first, second] = sides
  if (!first || !second || changes.some(({ voids }) => voids)) return []
  const verb = first.verdict === 'win' ? 'beat' : 'drew with'
  const result = `${tellSide(first)} ${verb} ${tellSide(second)}${inGame(first.discipline)}.`
  return [result + link(settings, matchPath(matchId)), ...sides.flatMap(tellRank)]
}

export const results: Source = async (services, since) => {
  const from = new Date(Math.max(since, services.time.now() - FRESH_MS))
  const ended = await services.db.$queryRaw<{ matchId: string }[]>`
    SELECT "matchId" FROM (SELECT * FROM "RatingChange" ORDER BY id DESC LIMIT ${LATEST_ENTRIES}) latest
    WHERE seat = 0 AND NOT voids AND at >= ${from} ORDER BY id`
  return ended.map(({ matchId }) => ({
    key: `result:${matchId}`,
    keepMs: 2 * FRESH_MS,
    write: () => tellResult(services, matchId),
  }))
}
