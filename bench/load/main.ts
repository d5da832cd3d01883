// Drives the built server, and a bare Socket.IO floor, with the same load from this process.
import { cpus } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { Duel, ROUNDS } from './duel.ts'
import { SUBJECTS, type Subject, type SubjectName, startSubject } from './subject.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    duels: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '10' },
    players: { type: 'string', default: '2000' },
  },
})
const [duelCount = 0, seconds = 0, playerCount = 0] = [
  values.duels,
  values.seconds,
  values.players,
].map(Number)
const subjects = SUBJECTS.filter(
  (name) => name === 'floor' || !positionals.length || positionals.includes(name),
)
const WAVE = 50

async function seatDuels(
  subject: Subject,
  count: number,
  prepare: (duel: Duel, n: number) => Promise<unknown>,
) {
  const duels: Duel[] = []
  while (duels.length < count) {
    const wave = Array.from({ length: Math.min(WAVE, count - duels.length) }, async (_, n) => {
      const duel = await Duel.seat(subject)
      await prepare(duel, n)
      return duel
    })
    duels.push(...(await Promise.all(wave)))
  }
  return duels
}

async function speedOf(subject: Subject) {
  // Started at different rounds, so that matches do not all end in the same moment.
  const duels = await seatDuels(subject, duelCount, async (duel, n) => {
    for (let round = 0; round < n % ROUNDS; round++) await duel.play()
  })
  let waits: number[] = []
  let playing = true
  const loops = duels.map(async (duel) => {
    while (playing) {
      const wait = await duel.play()
      waits.push(wait)
    }
  })
  const measuring = async () => {
    await sleep(500 * seconds)
    const from = await subject.sample()
    waits = []
    const began = performance.now()
    await sleep(1000 * seconds)
    const sorted = waits.toSorted((one, other) => one - other)
    const elapsed = performance.now() - began
    const to = await subject.sample()
    playing = false
    const aRound = (total: keyof typeof to) => (to[total] - from[total]) / sorted.length
    return {
      'CPU µs a round': aRound('cpu'),
      'PostgreSQL µs': aRound('databaseCpu'),
      'rounds a second': (1000 * sorted.length) / elapsed,
      'p50 ms': sorted[Math.floor(0.5 * sorted.length)] ?? Number.NaN,
      'p99 ms': sorted[Math.floor(0.99 * sorted.length)] ?? Number.NaN,
      'bytes a round': aRound('bytes'),
    }
  }
  const [figures] = await Promise.all([measuring(), ...loops])
  for (const duel of duels) duel.close()
  return figures
}

/** The growth from a first crowd to a second, so that what a server sets up once is left out. */
async function memoryOf(subject: Subject) {
  const crowd = async (duels: number) => {
    const seated = await seatDuels(subject, duels, (duel) => duel.play())
    await subject.sample({ collect: true })
    await sleep(1000)
    return { seated, ...(await subject.sample({ collect: true })) }
  }
  const [before, after] = [await crowd(playerCount / 10), await crowd(playerCount / 2)]
  for (const duel of [...before.seated, ...after.seated]) duel.close()
  return { 'KiB a player': (after.rss - before.rss) / playerCount / 1024 }
}

async function onFresh<T>(name: SubjectName, measure: (subject: Subject) => Promise<T>) {
  const subject = await startSubject(name)
  try {
    return await measure(subject)
  } finally {
    await subject.stop()
  }
}

const table: Record<string, Record<string, number>> = {}
for (const name of subjects) {
  console.error(`Measuring ${name}…`)
  const figures = {
    ...(await onFresh(name, speedOf)),
    ...(playerCount > 0 && (await onFresh(name, memoryOf))),
  }
  const cpu = figures['CPU µs a round']
  const row = { ...figures, 'CPU × floor': cpu / (table.floor?.['CPU µs a round'] ?? cpu) }
  table[name] = Object.fromEntries(
    Object.entries(row).map(([key, value]) => [key, Number(value.toPrecision(3))]),
  )
}
console.table(table)
console.log(
  `${duelCount} duels for ${seconds} s; Node ${process.version}, ${cpus().length} ${process.arch} cores.`,
)
