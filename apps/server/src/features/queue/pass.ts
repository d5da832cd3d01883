import { DISCIPLINES } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { blocksAmong } from '../../core/players/blocks.ts'
import type { Tx } from '../../platform/database/database.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { lockDuelists, ratingIn } from '../ladder/duelists.ts'
import { formOf } from '../ladder/form.ts'
import { assertFreeToPair, ladderOccasion } from './ladder-match.ts'
import { pairUp } from './pairing.ts'
import {
  claimSeeks,
  noLongerSeeking,
  renewSeeks,
  type Seeker,
  standingSeeks,
  type Wish,
} from './seeks.ts'

export type PassNeeds = Needs<'db' | 'sql' | 'newMatches' | 'settings' | 'time'>

/** The rest wait for the next pass, so that no account is locked for long. */
const PAIRS_A_PASS = 50

/** Each discipline has one queue for people and one for bots. */
const QUEUES = DISCIPLINES.flatMap(({ id }) => [false, true].map((bot) => ({ id, bot })))

function pairsAmong({ settings }: PassNeeds, seekers: Seeker[], now: number) {
  const blocks = new Map(seekers.map(({ id, blocked }) => [id, new Set(blocked)]))
  const keptApart = (one: string, other: string) =>
    Boolean(blocks.get(one)?.has(other) || blocks.get(other)?.has(one))
  const weighed = seekers.map((seeker) => {
    const { id: playerId, seek, discipline, since } = seeker
    const { glicko } = formOf(seeker, ratingIn(seeker, discipline), settings, now)
    return { playerId, seek, ...glicko, waitedMs: now - since.getTime() }
  })
  return pairUp(weighed, keptApart).slice(0, PAIRS_A_PASS)
}

/**
 * One pass over the queue, which all servers share: renews this server's seeks, and pairs whom it can.
 * Gives the running rated duel of each player who is now known to be in one.
 */
export async function passOverQueue(services: PassNeeds, wishes: Wish[], gone: string[]) {
  const { db, sql, newMatches, time } = services
  const now = time.now()
  const { seekers, engaged } = await renewSeeks(sql, wishes, gone, now)
  for (const { id, bot } of QUEUES) {
    const waiting = seekers.filter((seeker) => seeker.discipline === id && seeker.bot === bot)
    const pairs = pairsAmong(services, waiting, now)
    if (pairs.length === 0) continue
    const seatings = pairs.map((pair) => pair.map(({ playerId }) => playerId))
    const seeks = pairs.flat().map(({ seek }) => seek)
    try {
      const made = await db.$transaction(async (tx) => {
        const made = await newMatches.pairAll(tx, ladderOccasion(services, id, bot), seatings)
        await claimSeeks(tx, seatings.flat(), seeks)
        return made
      })
      for (const [place, match] of made.entries())
        for (const player of seatings[place] ?? []) engaged.set(player, match)
    } catch (error) {
      // Another server, a rematch or a cancel came first, which the next pass will see.
      if (!(error instanceof Refusal)) throw error
    }
  }
  return engaged
}

/** Pairs an account with one seeker, whatever their ratings, and gives the duel. */
export async function acceptSeek(tx: Tx, services: PassNeeds, id: string, playerId: string) {
  const where = { id, playerId: { not: playerId }, ...standingSeeks(services.time.now()) }
  const seek = await tx.seek.findFirst({ where })
  const players = [seek?.playerId ?? '', playerId]
  // A block gets the same answer, since the seeker may be hiding who they are.
  if (!seek || (await blocksAmong(tx, players)).any) throw noLongerSeeking()
  const duelists = await lockDuelists(tx, players)
  await claimSeeks(tx, players, [id])
  const ofBots = assertFreeToPair(duelists, players, services.time.now())
  return services.newMatches.pair(tx, {
    ...ladderOccasion(services, seek.discipline, ofBots),
    players,
  })
}
