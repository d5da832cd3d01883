import { performance } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { Refused } from '../clients.ts'
import { Duel } from '../duel.ts'
import type { Measure } from '../measure.ts'
import { atMost, percentiles, progress, type Table } from '../report.ts'
import type { Subject } from '../subject.ts'
import { fewAtOnce } from '../waiting.ts'

/** Duels that began together have drifted apart by then. */
const SETTLE_MS = 8000

/** From 1 to 4 s, so that the slower of two players takes 3 s on average. */
const think = () => sleep(1000 + 3000 * Math.random())

async function crowdOn(subject: Subject, count: number, seconds: number) {
  const duels = await Duel.seatMany(subject, count)
  const rounds: { lastMove: number; wait: number }[] = []
  const mishaps = { refused: 0, lost: 0 }
  let playing = true

  async function keepPlaying(duel: Duel) {
    try {
      while (playing) {
        const wait = await duel.play(think)
        rounds.push({ lastMove: performance.now() - wait, wait })
      }
    } catch (error) {
      if (mishaps.refused + mishaps.lost === 0) console.error(`  First mishap: ${error}`)
      mishaps[error instanceof Refused ? 'refused' : 'lost']++
    }
  }

  progress(`  ${2 * count} players connected; beginning their duels`)
  const loops: Promise<void>[] = []
  // Each plays from the moment it begins, so no clock runs out while the others are set up.
  await fewAtOnce(duels, async (duel) => {
    await duel.begin(duel.staggeredLimit)
    loops.push(keepPlaying(duel))
  })
  await sleep(Math.min(SETTLE_MS, 1000 * seconds))

  progress(`  All are playing; timing ${seconds} s`)
  const window = { from: 0, to: 0, busy: 0 }
  const { cpu, databaseCpu } = await subject.meter(async () => {
    const before = performance.eventLoopUtilization()
    window.from = performance.now()
    await sleep(1000 * seconds)
    window.to = performance.now()
    window.busy = performance.eventLoopUtilization(before).utilization
  })
  playing = false
  await Promise.all(loops)

  // By when the move was sent, so that a slow reveal cannot fall out of the window.
  const timed = rounds.filter(({ lastMove }) => lastMove >= window.from && lastMove < window.to)
  return {
    dropped: subject.clients.reduce((sum, { dropped }) => sum + dropped, 0),
    ...mishaps,
    'rounds a second': timed.length / seconds,
    'server CPU %': cpu / seconds / 10_000,
    'PostgreSQL CPU %': databaseCpu / seconds / 10_000,
    'load busy %': 100 * window.busy,
    ...percentiles(timed.map(({ wait }) => wait)),
  }
}

export const crowd: Measure<'duels' | 'seconds'> = {
  about: 'Many duels at once, a move every 3 s or so, timed from the last move to the reveal.',
  sizes: { duels: 5000, seconds: 20 },
  async take({ sizes: { duels, seconds }, servers, on }) {
    const floor = await on('floor', (subject) => crowdOn(subject, duels, seconds))
    const table: Table = { floor }
    for (const name of servers) {
      const row = await on(name, (subject) => crowdOn(subject, duels, seconds))
      const whole = row.dropped + row.refused + row.lost === 0
      table[name] = {
        ...row,
        'p99 × floor': row['p99 ms'] / floor['p99 ms'],
        'target, ms': whole
          ? atMost(Math.max(50, 5 * floor['p99 ms']), row['p99 ms'])
          : 'none dropped: missed',
      }
    }
    return table
  },
}
