// Two players who duel on and on, in a process of their own so that the load cannot delay them.
import { setTimeout as sleep } from 'node:timers/promises'
import { Clients } from '../load/clients.ts'
import { Duel } from '../load/duel.ts'
import { upTo } from '../load/waiting.ts'

/** Keeps a socket under its rate limit. */
const PAUSE_MS = 5
const TERMS = { clock: 'none' }
const ROUNDS = 400

const clients = [new Clients(process.argv[2] ?? '')]
// Several duels stand ready, so that no stall passes unseen while the next is made.
const ready = await Promise.all(
  upTo(8).map(async () => {
    const duel = await Duel.seat({ name: 'embedded', clients })
    // Neither wins, so that each duel lasts to its limit.
    duel.pattern = [['parry', 'parry']]
    await duel.begin(ROUNDS, TERMS)
    return duel
  }),
)

let waits: number[] = []
let asked = false
process.on('message', () => {
  asked = true
})
process.on('disconnect', () => process.exit())

for (;;) {
  const duel = ready.shift()
  if (!duel) throw new Error('no duel could be made in time')
  while (!duel.over) {
    waits.push(await duel.play())
    if (asked) {
      process.send?.(waits)
      ;[waits, asked] = [[], false]
    }
    await sleep(PAUSE_MS)
  }
  duel.begin(ROUNDS, TERMS).then(() => ready.push(duel))
}
