import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual as equal } from 'node:util'
import retry from 'p-retry'
import { Wandplay, WandplayError } from '../packages/client/src/index.ts'
import { Finding, Ledger } from './ledger.ts'

/**
 * How a player reaches the nodes: through nginx and naming their duel, through nginx without, as a
 * client of the first release does, or straight to the node of this number, wherever the duel is.
 */
export type Way = 'routed' | 'plain' | number

export class Actor extends Wandplay {
  id = ''
  /** Only an account has one. */
  name = ''

  constructor(
    url: string,
    readonly way: Way,
  ) {
    super({ url })
  }

  override route(match?: string) {
    if (this.way === 'routed') super.route(match)
  }
}

/** What all the parts of a run share. */
export class Stage {
  readonly ledger = new Ledger()
  readonly cast: Actor[] = []
  readonly underWay = new Set<string>()
  private names = 0

  constructor(
    private readonly urlFor: (way: Way) => string,
    /** Enough has been played: finish what is at hand, and start nothing else. */
    readonly enough: AbortSignal,
    /** The run is over, well or badly. */
    readonly over: AbortSignal,
  ) {}

  get accounts() {
    return this.cast.filter(({ name }) => name)
  }

  wait(ms: number) {
    return sleep(ms, null, { signal: this.over })
  }

  async patiently<T>(request: () => Promise<T>) {
    const answer = await retry(request, {
      retries: Number.POSITIVE_INFINITY,
      minTimeout: 250,
      factor: 1,
      shouldRetry: ({ error }) => error instanceof WandplayError && error.retryable,
      signal: this.over,
    })
    this.ledger.emit('answered')
    return answer
  }

  /** Reads every page of a list. */
  async pages<Page extends { more: boolean }>(read: (query: { page: number }) => Promise<Page>) {
    const pages: Page[] = []
    do pages.push(await this.patiently(() => read({ page: pages.length + 1 })))
    while (pages.at(-1)?.more)
    return pages
  }

  async arrive(kind: 'guest' | 'account', way: Way = 'routed') {
    const actor = new Actor(this.urlFor(way), way)
    const { id } = await this.patiently(() => {
      if (kind === 'guest') return actor.enter('POST /api/guests')
      // A new name at each try, since one whose answer was lost is taken.
      actor.name = `Duelist ${++this.names}`
      return actor.enter('POST /api/accounts', {
        body: { name: actor.name, password: 'correct horse' },
      })
    })
    actor.id = id
    actor.socket.on('said', (said) =>
      this.ledger.heard.push({ actor, ...said, socket: actor.socket.id, at: Date.now() }),
    )
    this.cast.push(actor)
    return actor
  }
}

export const unless = (code: WandplayError['code']) => (error: unknown) => {
  if (!(error instanceof WandplayError && error.code === code)) throw error
  return false
}

export function demand(what: string, found: unknown, expected: unknown) {
  if (equal(found, expected)) return
  throw new Finding(`${what}: ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`)
}
