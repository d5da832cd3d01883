import type { App } from '../platform/http/app.ts'
import type { Routes } from '../platform/http/routes.ts'
import type { Platform } from '../platform/platform.ts'
import type { Handlers } from '../platform/sockets/answer.ts'
import { Audience } from './matches/audience.ts'
import { NewMatches } from './matches/create.ts'
import { matchesFeature } from './matches/index.ts'
import { LiveMatches } from './matches/live-matches.ts'
import type { Origin } from './matches/origin.ts'
import type { Rater } from './matches/rater.ts'
import type { Equip } from './matches/seat-holders.ts'
import { MatchStore } from './matches/store.ts'
import { SWEEP_MS, sweepMatches } from './matches/sweep.ts'
import { noticesFeature } from './notices/index.ts'
import { Notices } from './notices/notices.ts'
import { blockFinder } from './players/blocks.ts'
import { Online } from './players/online.ts'
import type { PlayerData } from './players/players.ts'
import { Players } from './players/players.ts'
import { enforceRevocations } from './players/revocation.ts'
import { callerFinder, sessionJobs } from './players/sessions.ts'
import { SolutionLibrary } from './solutions/library.ts'

/** What a feature hands the server. Its chores and its jobs it gives to `chores` and `outbox`. */
export interface Feature {
  /** Its calls of the protocol. */
  routes?: Routes
  events?: Handlers
  /** Adds what is no part of the API, such as pages. */
  mount?(app: App): unknown
  /** For the matches that it makes. */
  origin?: Origin
  equip?: Equip
  /** For the rated matches of every origin. */
  rater?: Rater
  players?: PlayerData
  /** Before the server listens. */
  start?(): unknown
  close?(): unknown
}

/** What features are built from. Only a feature's `index.ts` sees all of it. */
export type Core = ReturnType<typeof createCore>

/** Those parts of the core, for a function to name what it uses. */
export type Needs<Part extends keyof Core> = Pick<Core, Part>

/** Adds its own parts to `features`. It calls on the rest only once the server is running. */
export function createCore(platform: Platform, features: Feature[]) {
  const { settings, sql, log, chores, workers, news } = platform
  function originOf(name: Origin['name']) {
    const origin = features.find((feature) => feature.origin?.name === name)?.origin
    if (!origin) throw new Error(`No feature answers for the origin "${name}"`)
    return origin
  }

  function rater() {
    const rater = features.find((feature) => feature.rater)?.rater
    if (!rater) throw new Error('No feature keeps ratings')
    return rater
  }

  const audience = new Audience(platform)
  const store = new MatchStore({ ...platform, originOf, rater, audience })
  const library = new SolutionLibrary(settings.WANDPLAY_CACHE, workers, {
    notCached: (err) => log.warn({ err }, 'a solution could not be cached'),
  })
  const matchParts = { ...platform, originOf, rater, audience, store, library }
  const core = {
    ...matchParts,
    matches: new LiveMatches(matchParts),
    newMatches: new NewMatches(matchParts, features),
    players: new Players(platform, features),
    online: new Online(platform),
    notices: new Notices(platform),
    callerOf: callerFinder(sql),
    hasBlocked: blockFinder(sql),
  }

  sessionJobs(platform)
  enforceRevocations(platform, core.callerOf)
  chores.every(SWEEP_MS, 'sweep', async () => {
    await sweepMatches(core)
    await core.players.sweepGuests()
  })
  features.push(matchesFeature(core), noticesFeature(core), {
    events: { subscribe: (socket, { topics }) => news.subscribe(socket, topics) },
    close: () => library.close(),
  })
  return core
}
