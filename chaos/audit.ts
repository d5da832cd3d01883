import { isDeepStrictEqual as equal } from 'node:util'
import type pg from 'pg'
import type { PastDuel, View } from '../packages/protocol/src/index.ts'
import { verifyRecord } from '../packages/rules/src/proof/index.ts'
import { Finding, LostMove, type Testimony } from './ledger.ts'
import { type Actor, demand, type Stage } from './stage.ts'

const SETTLING_MS = 250

/** Holds what the server says now against what it told this player before being asked. */
async function auditSeat(stage: Stage, { player, match, acknowledged, resigned, last }: Testimony) {
  const view = await stage.patiently(() =>
    player.call('GET /api/matches/:id', { params: { id: match } }),
  )
  const { rounds, result } = view
  const late = rounds.find(({ moves }) => moves.includes(null))
  for (const { round, move } of acknowledged) {
    // A move that is still locked at a resignation is never opened.
    if (result?.by === 'resignation' && round === rounds.length + 1) continue
    const stored =
      round === view.round && !result ? view.move : rounds[round - 1]?.moves[view.seat ?? -1]
    if (equal(stored, move)) continue
    throw new LostMove(`the acknowledged ${move} of round ${round} in ${match} is now ${stored}`)
  }
  if (late || result?.by === 'abort' || result?.by === 'forfeit') {
    throw new Finding(`a prompt player ran out of time in ${match}, round ${late?.round ?? 1}`)
  }
  if (resigned && result?.by !== 'resignation') {
    throw new LostMove(`the acknowledged resignation in ${match} is gone`)
  }
  if (last && !equal([last.rounds, last.result], [rounds, result])) {
    throw new Finding(`${match} is not stored as it was shown`)
  }
  return view
}

export async function auditRunningDuels(stage: Stage) {
  const running = stage.ledger.testimonies
    .filter(({ last }) => !last)
    .map((testimony) => ({ ...testimony, acknowledged: [...testimony.acknowledged] }))
  // So that a sabotaged server is caught by a move that it lost, and not by one that it has yet to store.
  await stage.wait(SETTLING_MS)
  await Promise.all(running.map((testimony) => auditSeat(stage, testimony)))
}

/** A rated result is stored whole or not at all: its end, both changes and both tallies. */
export async function auditLedger(database: pg.Client) {
  const { rows } = await database.query(`
    SELECT id FROM "Match" m WHERE (SELECT count(*) FROM "RatingChange" WHERE "matchId" = m.id)
      <> CASE WHEN "ratedLeft" IS NOT NULL AND "endedBy" <> 'abort' THEN 2 ELSE 0 END
    UNION ALL
    SELECT "playerId" FROM "RatingChange" LEFT JOIN "Rating" r USING ("playerId")
    GROUP BY "playerId" HAVING count(*) IS DISTINCT FROM max(r.wins + r.defeats + r.draws)`)
  if (rows.length > 0) throw new Finding(`half a result is stored for ${rows[0].id}`)
}

/** An account's tally and rating must be those of its rated duels, each counted once. */
async function auditAccount(stage: Stage, player: Actor, duels: View[]) {
  const { name } = player
  const expected = { wins: 0, defeats: 0, draws: 0, rating: 1500 }
  for (const { id, seat, stakes, result } of duels) {
    if (!stakes.rated || seat === null) continue
    const [change, ...more] = stakes.changes.filter((each) => each.seat === seat)
    if (change?.before !== expected.rating || more.length > 0) {
      throw new Finding(`${id} did not change ${name}'s rating exactly once`)
    }
    expected.rating = change.after
    expected[result?.winner === null ? 'draws' : result?.winner === seat ? 'wins' : 'defeats']++
  }
  const { wins, defeats, draws, rating } = await stage.patiently(() =>
    player.call('GET /api/players/:name', { params: { name } }),
  )
  demand(`${name}'s record`, { wins, defeats, draws, rating }, expected)
}

/** Checks every duel and every account, and counts the rated duels and verified records. */
export async function auditDuels(stage: Stage, fingerprint: string) {
  const duelsOf = new Map(stage.accounts.map((account) => [account, [] as View[]]))
  const rated = new Set<string>()
  const verified = new Set<string>()
  for (const testimony of stage.ledger.testimonies) {
    const { player, match } = testimony
    const view = await auditSeat(stage, testimony)
    duelsOf.get(player)?.push(view)
    if (view.stakes.rated) rated.add(match)
    const check = verifyRecord(
      await stage.patiently(() =>
        player.call('GET /api/matches/:id/record', { params: { id: match } }),
      ),
    )
    if (check.finding !== 'sound') throw new Finding(`the record of ${match} fails: ${check.cause}`)
    if (check.signer !== fingerprint) throw new Finding(`${match} is signed with another key`)
    verified.add(match)
  }
  for (const [account, duels] of duelsOf) await auditAccount(stage, account, duels)
  return { 'rated duels': rated.size, 'records verified': verified.size }
}

/** Every account's finished duels by their ids, in the order of their ends. */
export async function pastDuels(stage: Stage) {
  const duels: PastDuel[] = []
  for (const account of stage.accounts) {
    const pages = await stage.pages((query) => account.call('GET /api/me/duels', { query }))
    duels.push(...pages.flatMap((page) => page.duels))
  }
  duels.sort((one, other) => Date.parse(one.endedAt) - Date.parse(other.endedAt))
  return new Map(duels.map((duel) => [duel.id, duel]))
}
export type Past = Awaited<ReturnType<typeof pastDuels>>
