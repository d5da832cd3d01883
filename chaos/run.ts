import { once, setMaxListeners } from 'node:events'
import { auditDuels, pastDuels } from './audit.ts'
import { auditChat, heckle } from './chat.ts'
import { wreak } from './faults.ts'
import { auditLeagues, playLeagues } from './leagues.ts'
import { Finding } from './ledger.ts'
import { Luck } from './luck.ts'
import { auditNotices, challengeAbsentee } from './notices.ts'
import { playFriendlies, playRated } from './players.ts'
import { buildRig, type Rig, type RigName } from './rig.ts'
import { auditSeasons, keepSeasons } from './seasons.ts'
import { Stage } from './stage.ts'

const SEEKERS = ['routed', 'routed', 'routed', 'routed', 'routed', 'plain', 'plain', 1] as const
/** Of the two who go straight to a node each, one is always on the wrong one. */
const FRIENDS = [
  ['routed', 'routed'],
  ['routed', 'routed'],
  ['plain', 'routed'],
  [0, 1],
  ['routed'],
] as const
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
  const fail = (error: unknown) => over.abort(error)
  const failed = once(over.signal, 'abort').then(() => Promise.reject(over.signal.reason))
  failed.catch(() => {})

  const rig = await buildRig(name, plan.program, fail)
  const stage = new Stage(rig.urlFor, enough.signal, over.signal)
  const { ledger } = stage
  const stuck = () => new Finding(`play has stopped, amid ${[...stage.underWay].join(', ')}`)
  const watchdog = setTimeout(() => fail(stuck()), STUCK_MS)
  ledger.on('acknowledged', () => watchdog.refresh())
  try {
    const audit = await Promise.race([failed, play(stage, rig, plan, enough)])
    // So that the audit reads the disk, and nobody's memory.
    await Promise.all(rig.nodes.map((node) => node.kill('SIGKILL')))
    await Promise.all(rig.nodes.map((node) => node.start()))
    // A long run's audit outlasts the watchdog, so there each answer counts as progress.
    ledger.on('answered', () => watchdog.refresh())
    const audited = await Promise.race([failed, audit()])
    const seconds = Math.round((Date.now() - began) / 1000)
    return { duels: ledger.finished.size, ...audited, ...ledger.counts, seconds }
  } catch (error) {
    console.table(ledger.counts)
    throw error
  } finally {
    clearTimeout(watchdog)
    over.abort()
    for (const actor of stage.cast) actor.close()
    await rig.dismantle()
  }
}

/** Gives the audit of what was played. */
async function play(stage: Stage, rig: Rig, plan: Plan, enough: AbortController) {
  const luck = new Luck(plan.seed)
  const admin = await stage.arrive('account')
  await rig.appoint(admin.name)
  const { fingerprint } = await admin.call('GET /api/key')

  async function direct(luck: Luck) {
    await wreak(stage, luck, rig, plan.kills)
    do await stage.wait(CALM_MS)
    while (stage.ledger.finished.size < plan.duels)
    enough.abort()
  }
  /** Gives a part its own luck, and a name by which to tell that it hangs. */
  function part<T>(name: string, act: (luck: Luck) => Promise<T>) {
    stage.underWay.add(name)
    return act(luck.of(name)).finally(() => stage.underWay.delete(name))
  }
  const [seasons, leagues] = await Promise.all([
    part('seasons', () => keepSeasons(stage, admin)),
    part('leagues', (luck) => playLeagues(stage, luck)),
    part('challenges', (luck) => challengeAbsentee(stage, luck)),
    part('gallery', (luck) => heckle(stage, luck)),
    ...SEEKERS.map((way, index) => part(`seeker ${index}`, (luck) => playRated(stage, luck, way))),
    ...FRIENDS.map((ways, index) =>
      part(`table ${index}`, (luck) => playFriendlies(stage, luck, ways)),
    ),
    part('faults', direct),
  ])

  return async () => {
    const duels = await auditDuels(stage, fingerprint)
    const past = await pastDuels(stage)
    return {
      ...duels,
      ...(await auditSeasons(stage, past, admin, seasons)),
      ...(await auditLeagues(stage, past, leagues)),
      ...(await auditNotices(stage)),
      ...(await auditChat(stage, past)),
    }
  }
}
