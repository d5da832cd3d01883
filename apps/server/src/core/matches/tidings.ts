import type { Notice } from '@wandplay/protocol'
import { type Entry, isWaiting, type Match, roundOf } from '@wandplay/rules/match'
import { Prisma } from '../../generated/prisma/client.ts'
import { insertNotices, type Letter } from '../notices/writing.ts'
import { isBuiltIn } from './built-ins.ts'
import { awaitedPlayers } from './slow-turns.ts'
import { isUnhurried, partiesTo } from './turn-hints.ts'

/** What an entry changes in its players' inboxes. It is written in the entry's own statement. */
export interface Tidings {
  matchId: string
  letters: Letter[]
  /** Those of whom the match asks nothing now, so that a challenge or a turn of theirs lapses. */
  excused: string[]
}

interface Circle {
  /** Whom the match was a challenge to. */
  invited: string | undefined
  /** Those seated until now, of whom the entry may have replaced one. */
  before: readonly (string | null)[]
  isLooking(playerId: string): boolean
}

const peopleAmong = (ids: readonly (string | null)[]) =>
  [...new Set(ids)].flatMap((id) => (id && !isBuiltIn(id) ? id : []))

/** Nothing for a fast duel's moves, nor for an ending that all its players saw. */
export function tidingsOf(entry: Entry, after: Match, circle: Circle) {
  const { invited, before, isLooking } = circle
  const begins = entry.type === 'sit' && after.turn !== null
  // Until its clock starts, a fast duel is played as a slow one is.
  const unhurried = isUnhurried(after) || isWaiting(after)
  const starts = entry.type === 'start'
  if (!begins && !starts && !unhurried && !after.result) return undefined

  const match = after.charter.id
  const people = peopleAmong(partiesTo(after))
  const awaited = unhurried ? awaitedPlayers(after) : []
  function noticeFor(player: string): Notice | undefined {
    if (after.result) return { kind: 'ended', match }
    if (begins) return player === entry.player ? undefined : { kind: 'seated', match }
    if (starts) return { kind: 'started', match }
    return awaited.includes(player) ? { kind: 'turn', match, round: roundOf(after) } : undefined
  }
  const letters = people.flatMap((playerId) => {
    const notice = noticeFor(playerId)
    return notice && !isLooking(playerId) ? { playerId, notice, at: entry.at } : []
  })

  const concerned = peopleAmong([...people, ...before])
  const idle = unhurried ? concerned.filter((player) => !awaited.includes(player)) : []
  const answered = invited && (begins || after.result) ? [invited] : []
  const excused = [...idle, ...answered].filter(
    (player) => !letters.some(({ playerId }) => playerId === player),
  )
  return letters.length + excused.length > 0 ? { matchId: match, letters, excused } : undefined
}

/** Further clauses for a statement whose `logged` names the matches that it wrote. */
export function recordTidings(all: readonly (Tidings | undefined)[]) {
  const tidings = all.filter((each) => each !== undefined)
  if (tidings.length === 0) return Prisma.empty
  const letters = tidings.flatMap((each) => each.letters)
  const excused = tidings.flatMap(({ matchId, excused }) => excused.map((id) => ({ matchId, id })))
  const isLogged = Prisma.sql`"matchId" IN (SELECT "matchId" FROM logged)`
  const told = Prisma.sql`, told AS (${insertNotices(letters, isLogged)})`
  // Planning a clause costs a batch more than its few rows do.
  if (excused.length === 0) return told
  return Prisma.sql`${told},
    lapsed AS (
      DELETE FROM "Notice" USING unnest(
        ${excused.map(({ id }) => id)}::text[], ${excused.map(({ matchId }) => matchId)}::text[]
      ) AS excused (player, match)
      WHERE ("playerId", subject) = (player, match) AND ${isLogged}
        AND content ->> 'kind' IN ('challenged', 'turn')
    )`
}

export const concernedBy = ({ letters, excused }: Tidings) => [
  ...letters.map(({ playerId }) => playerId),
  ...excused,
]
