import { DISCIPLINES } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { blocksAmong } from '../../core/players/blocks.ts'
import type { Tx } from '../../platform/database/database.ts'
import { advisoryLock } from '../../platform/database/sql.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { formOf } from '../ladder/form.ts'
import { shareLadder } from '../ladder/ratings.ts'
import { busyAmong } from '../rated/admission.ts'
import { assertFreeToPair, createLadderMatch } from './ladder-match.ts'
import { pairUp } from './pairing.ts'

const QUEUE_LOCK = 0x5eec

/** A seek that no server has renewed for this long has lost its player. */
const LEASE_MS = 3000
/** The rest wait for the next pass, so that no account is locked for long. */
const PAIRS_A_PASS = 50

/** Each discipline has one queue for people and one for bots. */
const QUEUES = DISCIPLINES.flatMap(({ id }) => [false, true].map((bot) => ({ id, bot })))

export interface Wish {
  id: string
  playerId: string
  discipline: string
  since: Date
}

/** The seeks that could be taken up now. */
export const standingSeeks = (now: number) => ({
  renewedAt: { gte: new Date(now - LEASE_MS) },
  account: { ladderMatchId: null },
})

/** Seeks change under this lock alone, so a pass holds up nobody's result. */
async function lockQueue(tx: Tx) {
  await shareLadder(tx)
  await tx.$executeRawUnsafe(advisoryLock(QUEUE_LOCK))
}

/**
 * One pass over the queue, which all servers share: drops the seeks that were given up, renews this
 * server's, and pairs whom it can. Gives the running rated duel of each of those players who is in one.
 */
export async function passOverQueue(
  tx: Tx,
  services: Needs<'newMatches' | 'settings' | 'time'>,
  wishes: Wish[],
  gone: string[],
) {
  await lockQueue(tx)
  const now = services.time.now()
  const ours = [...gone, ...wishes.map(({ playerId }) => playerId)]
  await tx.seek.deleteMany({
    where: { OR: [{ playerId: { in: ours } }, { renewedAt: { lt: new Date(now - LEASE_MS) } }] },
  })
  const accounts = await tx.account.findMany({
    where: { playerId: { in: ours }, banned: false },
    select: { playerId: true, ladderMatchId: true },
  })
  const matches = new Map(accounts.map(({ playerId, ladderMatchId }) => [playerId, ladderMatchId]))
  const free = wishes.filter(({ playerId }) => matches.get(playerId) === null)
  await tx.seek.createMany({ data: free.map((wish) => ({ ...wish, renewedAt: new Date(now) })) })

  const seeks = await tx.seek.findMany({
    where: standingSeeks(now),
    include: { account: { include: { ratings: true, player: { select: { bot: true } } } } },
  })
  const seeking = seeks.map(({ playerId }) => playerId)
  const blocks = await blocksAmong(tx, seeking)
  const pairs = QUEUES.flatMap(({ id, bot }) => {
    const seekers = seeks
      .filter(({ discipline, account }) => discipline === id && account.player.bot === bot)
      .map(({ playerId, since, account }) => {
        const stored = account.ratings.find(({ discipline }) => discipline === id)
        const { glicko } = formOf(account, stored, services.settings, now)
        return { playerId, ...glicko, waitedMs: now - since.getTime() }
      })
    return pairUp(seekers, blocks.between)
      .slice(0, PAIRS_A_PASS)
      .map((pair) => ({ id, bot, players: pair.map(({ playerId }) => playerId) }))
  })
  if (pairs.length === 0) return matches

  // A rematch or a challenge may have begun since they were read.
  const busy = await busyAmong(
    tx,
    pairs.flatMap(({ players }) => players),
  )
  for (const { id, bot, players } of pairs) {
    if (players.some((player) => busy.includes(player))) continue
    const match = await createLadderMatch(tx, services, id, players, bot)
    await tx.seek.deleteMany({ where: { playerId: { in: players } } })
    for (const player of players) matches.set(player, match)
  }
  return matches
}

/** Pairs an account with one seeker, whatever their ratings, and gives the duel. */
export async function acceptSeek(
  tx: Tx,
  services: Needs<'newMatches' | 'settings' | 'time'>,
  id: string,
  playerId: string,
) {
  await lockQueue(tx)
  const where = { id, playerId: { not: playerId }, ...standingSeeks(services.time.now()) }
  const seek = await tx.seek.findFirst({ where })
  const players = [seek?.playerId ?? '', playerId]
  // A block gets the same answer, since the seeker may be hiding who they are.
  if (!seek || (await blocksAmong(tx, players)).any) {
    throw new Refusal('queue.gone', 'They are no longer seeking.')
  }
  const ofBots = await assertFreeToPair(tx, services, players)
  await tx.seek.deleteMany({ where: { playerId: { in: players } } })
  return createLadderMatch(tx, services, seek.discipline, players, ofBots)
}
