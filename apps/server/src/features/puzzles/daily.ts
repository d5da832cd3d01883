import type { PuzzleProgress } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'

/** For someone who was still thinking when the day turned. */
const GRACE_MS = 60 * 60_000

const PREFIX = 'daily-'

/** The day turns at midnight in UTC. */
export const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10)

export const dailyId = (time: number) => PREFIX + dayAt(time)

/** The day of the daily puzzle with this id, if it can be answered now. */
export const openDay = (id: string, now: number) =>
  [now, now - GRACE_MS].map(dayAt).find((day) => PREFIX + day === id)

export async function dailyProgress(
  { db, time }: Needs<'db' | 'time'>,
  playerId: string,
): Promise<PuzzleProgress['daily']> {
  const now = time.now()
  const answers = await db.puzzleAnswer.findMany({
    where: { playerId, puzzleId: { startsWith: PREFIX } },
    select: { puzzleId: true, right: true },
    orderBy: { puzzleId: 'asc' },
  })
  const streaks = new Map<string, number>()
  for (const { puzzleId, right } of answers) {
    const dayBefore = dailyId(Date.parse(puzzleId.slice(PREFIX.length)) - DAY_MS)
    streaks.set(puzzleId, right ? (streaks.get(dayBefore) ?? 0) + 1 : 0)
  }
  const today = streaks.get(dailyId(now))
  return {
    day: dayAt(now),
    turnsAt: new Date(Date.parse(dayAt(now)) + DAY_MS).toISOString(),
    right: today === undefined ? null : today > 0,
    streak: today ?? streaks.get(dailyId(now - DAY_MS)) ?? 0,
    best: Math.max(0, ...streaks.values()),
  }
}
