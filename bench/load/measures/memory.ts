import { setTimeout as sleep } from 'node:timers/promises'
import { Duel, ROUNDS } from '../duel.ts'
import type { Measure } from '../measure.ts'
import { atMost, type Table } from '../report.ts'
import type { Subject } from '../subject.ts'
import { fewAtOnce } from '../waiting.ts'

const RSS = 'RSS KiB a player'
const HEAP = 'heap KiB a player'

/** The growth from a first crowd to the whole, so that what a server sets up once is left out. */
async function memoryOf(subject: Subject, players: number) {
  const admit = async (duels: number) => {
    await fewAtOnce(await Duel.seatMany(subject, duels), async (duel) => {
      // On the clock, the first duels could be forfeited, and freed, before the last had begun.
      await duel.begin(ROUNDS, { clock: 'none' })
      await duel.play()
    })
    // Pages that a collection frees go back to the system a moment later.
    await subject.weigh()
    await sleep(1000)
    return subject.weigh()
  }
  const first = Math.ceil(players / 20)
  const rest = Math.max(1, Math.ceil(players / 2) - first)
  const [before, after] = [await admit(first), await admit(rest)]
  if (subject.clients.some(({ dropped }) => dropped)) throw new Error('players were dropped')
  const each = (key: 'rss' | 'heap') => (after[key] - before[key]) / (2 * rest) / 1024
  return { [RSS]: each('rss'), [HEAP]: each('heap') }
}

export const memory: Measure<'players'> = {
  about: 'Memory for each connected player, a round into a duel.',
  sizes: { players: 10_000 },
  async take({ sizes: { players }, servers, on }) {
    const floor = await on('floor', (subject) => memoryOf(subject, players))
    const table: Table = { floor }
    for (const name of servers) {
      const used = await on(name, (subject) => memoryOf(subject, players))
      const ratio = used[RSS] / floor[RSS]
      table[name] = {
        ...used,
        'heap × floor': used[HEAP] / floor[HEAP],
        'RSS × floor': ratio,
        target: ratio > 0 ? atMost(1.5, ratio) : 'lost in the database’s own',
      }
    }
    return table
  },
}
