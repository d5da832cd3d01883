import { once, setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { Wandplay } from '../packages/client/src/index.ts'
import { auditAll } from './audit.ts'
import { wreak } from './faults.ts'
import { Finding, Ledger } from './ledger.ts'
import { Luck } from './luck.ts'
import { playFriendlies, playRated, type Stage } from './players.ts'
import { buildRig, type Rig, type RigName } from './rig.ts'

const ACCOUNTS = 8
const FRIENDLY_TABLES = 4
/** With no move acknowledged for this long, something hangs. */
const STUCK_MS = 90_000
/** Every socket is back by then, so that nobody is paired with a player who has gone home. */
const CALM_MS = 4000

interface Plan {
  program: string
  seed: string
  duels: number
  kills: number
}

/** Plays through faults on one rig. Gives its figures, or throws at the first finding. */
export async function run(name: RigName, plan: Plan) {
  const began = Date.now()
  const [enough, over] = [new AbortController(), new AbortController()]
  setMaxListeners(0, enough.signal, over.signal)
  const ledger = new Ledger()
  const stage = { ledger, enough: enough.signal, over: over.signal }
  const fail = (error: unknown) => over.abort(error)
  const failed = once(over.signal, 'abort').then(() => Promise.reject(over.signal.reason))
  failed.catch(() => {})

  const rig = await buildRig(name, plan.program, fail)
  const watchdog = setTimeout(() => fail(new Finding('play has stopped')), STUCK_MS)
  ledger.on('acknowledged', () => watchdog.refresh())
  const people: Wandplay[] = []
  const arrive = () => {
    const player = new Wandplay({ url: rig.urls[people.length % rig.urls.length] ?? '' })
    people.push(player)
    return player
  }
  try {
    const audited = await Promise.race([failed, play(stage, rig, plan, arrive, enough)])
    const seconds = Math.round((Date.now() - began) / 1000)
    return { duels: ledger.finished.size, ...audited, ...ledger.counts, seconds }
  } catch (error) {
    console.table(ledger.counts)
    throw error
  } finally {
    clearTimeout(watchdog)
    over.abort()
    for (const player of people) player.close()
    await rig.dismantle()
  }
}

async function play(
  stage: Stage,
  rig: Rig,
  plan: Plan,
  arrive: () => Wandplay,
  enough: AbortController,
) {
  const luck = new Luck(plan.seed)
  const accounts = Array.from({ length: ACCOUNTS }, arrive)
  const tables = Array.from({ length: FRIENDLY_TABLES }, () => [arrive(), arrive()] as const)
  const loner = arrive()
  await Promise.all([
    ...accounts.map((account, index) =>
      account.enter('POST /api/accounts', {
        body: { name: `Duelist ${index}`, password: 'correct horse' },
      }),
    ),
    ...[...tables.flat(), loner].map((guest) => guest.enter('POST /api/guests')),
  ])

  const { fingerprint } = await loner.call('GET /api/key')

  async function direct() {
    await wreak(stage, luck.of('faults'), rig, plan.kills)
    do await sleep(CALM_MS, null, { signal: stage.over })
    while (stage.ledger.finished.size < plan.duels)
    enough.abort()
  }
  await Promise.all([
    direct(),
    ...accounts.map((account, index) => playRated(stage, luck.of(`account ${index}`), account)),
    ...tables.map((table, index) => playFriendlies(stage, luck.of(`table ${index}`), ...table)),
    playFriendlies(stage, luck.of('loner'), loner),
  ])

  // So that the audit reads the disk, and nobody's memory.
  await Promise.all(rig.nodes.map((node) => node.kill('SIGKILL')))
  await Promise.all(rig.nodes.map((node) => node.start()))
  return auditAll(stage, accounts, fingerprint)
}
