import type { Player, Profile } from '@wandplay/protocol'
import { disciplineById, progressOf } from '@wandplay/rules'
import { habitsOf } from '@wandplay/rules/match'
import type { Needs } from '../../core/core.ts'
import { accountNamed } from '../../core/players/names.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Db } from '../../platform/database/database.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import { readChart } from './chart.ts'
import { formOf } from './form.ts'
import { ladderRow } from './ladder.ts'
import { resultsOf, TALLY } from './results.ts'
import { Rungs } from './rungs.ts'
import { listMoves } from './tasks.ts'

const RIVALS = 8
const DUELS_FOR_HABITS = 30

interface Whose {
  playerId: string
  discipline: string
}

export async function readProfile(
  { db, store, settings, time }: Needs<'db' | 'store' | 'settings' | 'time'>,
  asker: Asker,
  name: string,
  discipline: string,
  viewer: Player | null,
): Promise<Profile> {
  const account = await accountNamed(db, name)
  const whose = { playerId: account.playerId, discipline }
  const stored = (await db.rating.findFirst({ where: whose })) ?? undefined
  const form = formOf(account, stored, settings, time.now())
  const rung = stored?.rung ?? null
  const position =
    rung === null ? null : (await Rungs.of(db, discipline, account.player.bot)).above(rung) + 1
  const reckoning = settings.WANDPLAY_RANK_RECORD
  return {
    ...ladderRow(account.player, form, position),
    discipline,
    joinedAt: account.player.createdAt.toISOString(),
    banned: account.banned,
    diploma: form.diploma,
    highestRank: form.highestRank,
    progress: progressOf(form.career, form.diploma, reckoning),
    reckoning,
    recent: form.career.recent,
    ...(await readChart(db, whose, viewer?.id)),
    rivals: await readRivals(db, whose, viewer),
    habits: await readHabits({ db, store }, asker, whose),
  }
}

async function readRivals(db: Db, { playerId, discipline }: Whose, viewer: Player | null) {
  const rows = await db.$queryRaw<{ id: string; wins: number; defeats: number; draws: number }[]>`
    SELECT opponent AS id, ${TALLY} FROM (${resultsOf(playerId, discipline)}) result
    GROUP BY opponent
    ORDER BY opponent = ${viewer?.id ?? ''} DESC, count(*) DESC, max(at) DESC
    LIMIT ${RIVALS}`
  const players = await db.player.findMany({
    where: { id: { in: rows.map(({ id }) => id) } },
    select: PUBLIC_PLAYER,
  })
  return rows.flatMap(({ id, ...tally }) =>
    players.filter((player) => player.id === id).map((player) => ({ player, ...tally })),
  )
}

async function readHabits(
  { db, store }: Needs<'db' | 'store'>,
  asker: Asker,
  { playerId, discipline }: Whose,
) {
  const seats = await db.seat.findMany({
    where: { playerId, shownAt: { not: null }, match: { discipline } },
    orderBy: { shownAt: 'desc' },
    take: DUELS_FOR_HABITS,
    select: { seat: true, matchId: true },
  })
  const duels: unknown[][] = []
  for (const { matchId, seat } of seats) {
    duels.push(JSON.parse(await store.chronicles.digest(asker, matchId, listMoves, { seat })))
  }
  return habitsOf(disciplineById(discipline), duels)
}
