import { setTimeout as sleep } from 'node:timers/promises'
import { Duel } from '../duel.ts'
import type { Measure } from '../measure.ts'
import { atMost, progress, type Table } from '../report.ts'
import type { Subject } from '../subject.ts'

const PAIRS = 200
/** The server tidies its hall every 10 s. */
const REST_MS = 12_000
const MIB = 2 ** 20

/** Two rounds, three rounds, or a round and a resignation, with a reconnection now and then. */
async function shortDuel(duel: Duel, n: number) {
  await duel.begin(2 + (n % 2))
  await duel.play()
  if (n % 25 === 0) await duel.reconnect()
  if (n % 3 === 0) await duel.resign()
  while (!duel.over) await duel.play()
}

async function heapOf(subject: Subject, total: number) {
  const warmUp = Math.ceil(total / 20)
  const pairs = await Duel.seatMany(subject, Math.min(PAIRS, warmUp))

  function playThrough(count: number) {
    let begun = 0
    const playing = pairs.map(async (duel) => {
      while (begun < count) {
        if (++begun % 10_000 === 0) progress(`  ${begun} of ${count} duels`)
        await shortDuel(duel, begun)
      }
    })
    return Promise.all(playing)
  }
  async function atRest() {
    await sleep(REST_MS)
    await subject.weigh()
    return subject.weigh()
  }

  await playThrough(warmUp)
  const warm = await atRest()
  await subject.meter(() => playThrough(total))
  const after = await atRest()
  return {
    'warm heap MiB': warm.heap / MIB,
    'heap after': after.heap / MIB,
    'warm RSS MiB': warm.rss / MIB,
    'RSS after': after.rss / MIB,
    'heap × warm': after.heap / warm.heap,
    target: atMost(1.1, after.heap / warm.heap),
  }
}

export const heap: Measure<'duels'> = {
  about: 'The heap at rest after many short duels, against a warm start of a twentieth as many.',
  sizes: { duels: 100_000 },
  async take({ sizes: { duels }, servers, on }) {
    const table: Table = {}
    for (const name of servers) table[name] = await on(name, (subject) => heapOf(subject, duels))
    return table
  },
}
