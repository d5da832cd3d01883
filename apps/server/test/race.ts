import pg from 'pg'
import { expect } from 'vitest'

const BARRIER = 1

/**
 * Runs racers so that they are sure to overlap: every write to the table waits behind a lock until
 * `waiting` connections are stuck, there or on a lock of the server's own. The embedded database has
 * one connection, on which racers can only take turns.
 */
export async function race({ env }, table, racers, waiting = 2) {
  const start = () => Promise.all(racers.map((racer) => racer()))
  if (!env.DATABASE_URL) return start()

  const gate = new pg.Client(env.DATABASE_URL)
  await gate.connect()
  await gate.query(`
    CREATE OR REPLACE FUNCTION barrier() RETURNS trigger LANGUAGE plpgsql
      AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(${BARRIER}, 0); RETURN NULL; END';
    CREATE TRIGGER barrier BEFORE INSERT OR UPDATE OR DELETE ON "${table}" EXECUTE FUNCTION barrier();
    SELECT pg_advisory_lock(${BARRIER}, 0)`)

  async function stuck() {
    const { rowCount } = await gate.query(`SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'`)
    return rowCount
  }
  async function release() {
    try {
      await expect.poll(stuck, { timeout: 10_000 }).toBeGreaterThanOrEqual(waiting)
    } finally {
      await gate.query('SELECT pg_advisory_unlock_all()')
    }
  }
  try {
    const [answers] = await Promise.all([start(), release()])
    return answers
  } finally {
    await gate.query(`DROP TRIGGER barrier ON "${table}"`).finally(() => gate.end())
  }
}
