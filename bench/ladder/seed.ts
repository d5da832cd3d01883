import pg from 'pg'
import { sampleDuel } from './sample-duel.ts'

const DUELS_PER_ACCOUNT = 10
/** The first account fights one duel in this many, so its record grows with the server's. */
const BUSIEST_SHARE = 199

export const BUSIEST = 'duelist0'
export const TYPICAL = 'duelist1234'

const statements = (accounts: number) => `
  SELECT setseed(0.5);
  CREATE TEMP VIEW person AS
    SELECT 'p' || n AS id, 'duelist' || n AS name FROM generate_series(0, ${accounts - 1}) n;
  INSERT INTO "Player" (id, name, kind) SELECT id, name, 'account' FROM person;
  INSERT INTO "Account" ("playerId", "nameKey", look, "lowerLook", "passwordHash", "recoveryHash")
    SELECT id, name, name, name, '', '' FROM person;
  INSERT INTO "Rating" ("playerId", discipline, rating, deviation, volatility, rung, wins, defeats,
      draws, recent, "highestRank", "playedAt")
    SELECT id, 'wizardly', rung, 80, 0.06, rung, 10, 10, 0, '{win,defeat}', 'skilled', now()
    FROM (SELECT id, round(600 + 600 * (random() + random() + random())) AS rung FROM person) rated;
  INSERT INTO "Rung" (discipline, rung, players)
    SELECT discipline, rung, count(*) FROM "Rating" GROUP BY discipline, rung;

  CREATE TEMP TABLE duel AS
    SELECT 'm' || n AS id, 'p' || one AS winner,
      'p' || (one + 1 + floor(random() * ${accounts - 1})::int) % ${accounts} AS loser,
      now() - interval '1 year' + n * interval '10 seconds' AS at
    FROM generate_series(1, ${accounts * DUELS_PER_ACCOUNT}) n,
      LATERAL (SELECT CASE WHEN n % ${BUSIEST_SHARE} = 0 THEN 0 ELSE n % ${accounts} END one) host;
  INSERT INTO "Match" (id, discipline, "rulesVersion", setup, seed, clock, listed, status,
      "createdAt", "endedAt", chronicle, perks, origin, rated, "ratedLeft", appeal, winner, "endedBy",
      "roundsPlayed")
    SELECT id, 'wizardly', 1, '{}', '', 'standard', true, 'over', at, at,
      CASE WHEN ARRAY[winner, loser] && '{p0,p1234}' THEN (SELECT chronicle FROM sample) END,
      false, 'ladder', true, 9, 1500, 0, 'stun', 8
    FROM duel;
  CREATE TEMP VIEW sitting AS
    SELECT duel.id, at, side.* FROM duel, LATERAL (VALUES
      (0, winner, loser, 'win'::"Verdict", 1510), (1, loser, winner, 'defeat', 1490)
    ) side (seat, player, opponent, verdict, after);
  INSERT INTO "Seat" ("matchId", seat, side, "playerId", rating, provisional, "shownAt")
    SELECT id, seat, seat, player, 1500, false, at FROM sitting;
  INSERT INTO "RatingChange" ("matchId", seat, voids, "playerId", "opponentId", discipline, verdict,
      before, after, "rankBefore", "rankAfter", at)
    SELECT id, seat, false, player, opponent, 'wizardly', verdict, 1500, after, 'skilled',
      'skilled', at
    FROM sitting`

/** Fills a migrated database with accounts, and with rated duels between them. */
export async function seed(url: string, accounts: number) {
  const db = new pg.Client(url)
  await db.connect()
  try {
    // Skipping foreign keys, and building indexes afterwards, makes this several times quicker.
    await db.query(`SET session_replication_role = replica; SET maintenance_work_mem = '256MB'`)
    const { rows: indexes } = await db.query<{ indexname: string; indexdef: string }>(
      `SELECT indexname, indexdef FROM pg_indexes
      WHERE schemaname = 'public' AND indexname NOT LIKE '%pkey'`,
    )
    for (const { indexname } of indexes) await db.query(`DROP INDEX "${indexname}"`)
    await db.query('CREATE TEMP TABLE sample (chronicle json)')
    await db.query('INSERT INTO sample VALUES ($1)', [JSON.stringify(sampleDuel())])
    await db.query(statements(accounts))
    for (const { indexdef } of indexes) await db.query(indexdef)
    await db.query('VACUUM ANALYZE')
    const { rows } = await db.query<{ duels: number }>('SELECT count(*)::int AS duels FROM "Match"')
    return rows[0]?.duels
  } finally {
    await db.end()
  }
}
