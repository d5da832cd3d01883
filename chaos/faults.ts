import { once } from 'node:events'
import pg from 'pg'
import { auditLedger, auditRunningDuels } from './audit.ts'
import type { Luck } from './luck.ts'
import type { Rig } from './rig.ts'
import type { Stage } from './stage.ts'

/** The quick clock gives 10 s a round. */
const LONG_OUTAGE_MS = 11_000
/** Longer than the server waits for a statement and then for its ROLLBACK. */
const LONG_LOCK_MS = 50_000
/** No kill may clear away a connection that the lock left in a transaction before it does harm. */
const AFTERMATH_MS = 6000
/** About as long as a season takes to close. */
const CLOSING_MS = 100

/** Kills servers this many times, with gentler stops and PostgreSQL's troubles in between. */
export async function wreak(stage: Stage, luck: Luck, { nodes, postgres }: Rig, kills: number) {
  const { ledger, over } = stage
  const { counts } = ledger

  function outage(long: boolean) {
    if (long) counts['outages longer than a clock']++
    return stage.wait(long ? LONG_OUTAGE_MS : luck.below(500))
  }

  /** Strikes amid play, just as a move is acknowledged, when a hasty server has most to lose. */
  async function strike(fault: () => Promise<unknown>) {
    const acknowledged = () => once(ledger, 'acknowledged', { signal: over })
    // Two nodes play on while one restarts, so they need less time between faults.
    for (let moves = 20 + luck.below(postgres ? 20 : 120); moves > 0; moves--) await acknowledged()
    await fault()
    await auditRunningDuels(stage)
  }

  /** Strikes while a season's table, honours and successor are being stored. */
  async function strikeClosing(fault: () => Promise<unknown>) {
    await once(ledger, 'season due', { signal: over })
    await stage.wait(luck.below(CLOSING_MS))
    await fault()
    await auditRunningDuels(stage)
  }

  async function restart(signal: NodeJS.Signals, long: boolean) {
    const victims = long || luck.oneIn(5) ? nodes : [luck.pick(nodes)]
    await Promise.all(victims.map((node) => node.kill(signal)))
    await outage(long)
    await Promise.all(victims.map((node) => node.start()))
  }

  /** Holds the ratings' ledger, as VACUUM FULL would, while rated duels end. */
  async function lockRatings(url: string) {
    const client = new pg.Client(url).on('error', () => {})
    await client.connect()
    try {
      await client.query('BEGIN; LOCK "RatingChange"')
      await stage.wait(LONG_LOCK_MS)
      await client.query('COMMIT')
      await stage.wait(AFTERMATH_MS)
      await auditLedger(client)
    } finally {
      await client.end()
    }
  }

  for (let kill = 0; kill < kills; kill++) {
    await (kill % 4 === 2 ? strikeClosing : strike)(() => restart('SIGKILL', kill % 20 === 0))
    counts['server kills']++
    if (kill % 10 === 1) {
      await strike(() => restart('SIGTERM', false))
      counts['server stops']++
    }
    if (postgres && kill % 25 === 2) {
      await strike(() => lockRatings(postgres.url))
      counts['long locks']++
    }
    if (postgres && kill % 3 === 0) {
      await strike(() => postgres.crash(() => outage(kill % 24 === 3)))
      counts['PostgreSQL crashes']++
    }
  }
}
