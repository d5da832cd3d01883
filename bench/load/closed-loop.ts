import { setTimeout as sleep } from 'node:timers/promises'
import { Duel, type Placing } from './duel.ts'
import { percentiles } from './report.ts'
import type { Subject } from './subject.ts'
import { fewAtOnce } from './waiting.ts'

/** For each duel. Counted in rounds, so that every node has compiled its code however slowly it runs. */
const WARM_UP_ROUNDS = 100

export const CPU = 'CPU µs a round'
export const DATABASE_CPU = 'PostgreSQL µs'
export const RATE = 'rounds a second'

/** Every duel plays its next round as soon as it has seen the last, which saturates the server. */
export async function closedLoop(
  subject: Subject,
  { duels: count, seconds, placing }: { duels: number; seconds: number; placing?: Placing },
) {
  const duels = await Duel.seatMany(subject, count, placing)
  let playing = true
  let waits: number[] | null = null

  // Once these short first matches are over, the duels are spread evenly over the rounds. They begin
  // before any is played, since a saturated server takes in only one connection each turn of its loop.
  await fewAtOnce(duels, (duel) => duel.begin(duel.staggeredLimit))
  const warmUps = duels.map(async (duel) => {
    for (let round = 0; round < WARM_UP_ROUNDS; round++) await duel.play()
  })
  const loops = duels.map(async (duel, n) => {
    await warmUps[n]
    while (playing) {
      const wait = await duel.play()
      waits?.push(wait)
    }
  })

  async function measure() {
    await Promise.all(warmUps)
    const measured: number[] = []
    let elapsed = 0
    const spent = await subject.meter(async () => {
      const began = performance.now()
      waits = measured
      await sleep(1000 * seconds)
      waits = null
      elapsed = performance.now() - began
    })
    playing = false
    if (!measured.length) throw new Error(`no round was played in ${seconds} s; raise --seconds`)
    return {
      [CPU]: spent.cpu / measured.length,
      [DATABASE_CPU]: spent.databaseCpu / measured.length,
      [RATE]: (1000 * measured.length) / elapsed,
      ...percentiles(measured),
      'bytes a round': spent.bytes / measured.length,
    }
  }
  return (await Promise.all([measure(), ...loops]))[0]
}

export type Speed = Awaited<ReturnType<typeof closedLoop>>
