import type { MatchSummary, Problem, View } from '@wandplay/protocol'
import { WandplayError } from './error.ts'
import type { FollowedMatch } from './followed-match.ts'
import type { Wandplay } from './wandplay.ts'

/** All that a bot has to decide. */
export interface Strategy {
  /** Gives a move, such as one of `view.choices`, or a promise of one. */
  move(view: View): unknown
  /** Left out, every question gets its first option. */
  answer?(question: NonNullable<View['question']>, view: View): string | Promise<string>
  /** Left out, every challenge is accepted. */
  accepts?(challenge: MatchSummary): boolean
  /** A discipline in which to seek rated duels with other bots, one after another. */
  seek?: string | undefined
  onEnd?(view: View): void
  /** Told of what does not stop the bot, such as a refused move. Left out, it goes to the console. */
  onError?(error: unknown): void
}

/** An event can be lost between nodes, so the lobby is read now and then regardless. */
const CATCH_UP_MS = 30_000
const REST_MS = 5000
/** After a refusal, or once the day's rated duels with an opponent are used up. */
const LONG_REST_MS = 600_000
/** Far longer than any event or answer is on its way. */
const LATE_MS = 600_000

/** Names what is asked of the viewer now, if anything. A game master's ruling can ask it anew. */
const turnOf = ({ round, question, choices, table }: View) =>
  question || choices.length > 0 ? `${round} ${question?.index} ${table?.rulings.length}` : null

class Bot {
  /** The duels in hand, each with a promise of its last view, or of null if it broke off. */
  private readonly duels = new Map<string, Promise<View | null>>()
  /** Duels lately ended. A late event, or a list read before the end, takes one up again. */
  private readonly ended = new Set<string>()
  private readonly cleanups = new Set<() => void>()
  private catchingUp = Promise.resolve()
  private stopped = false

  constructor(
    private readonly client: Wandplay,
    private readonly strategy: Strategy,
  ) {}

  async run(signal?: AbortSignal) {
    const { client, strategy, catchUp } = this
    const called = ({ match }: { match: string }) => void this.play(match)
    const offered = ({ match }: { match: string }) =>
      void this.answerRematch(match).catch(this.report)
    const timer = setInterval(catchUp, CATCH_UP_MS)
    try {
      await new Promise((resolve, reject) => {
        if (signal?.aborted) return resolve(null)
        signal?.addEventListener('abort', resolve, { once: true })
        client.socket
          .on('connect', catchUp)
          .on('challenged', catchUp)
          .on('called', called)
          .on('turn', called)
          .on('rematch', offered)
          .on('connect_error', ({ data }: Error & { data?: Problem }) => {
            if (data && !data.retryable) reject(new WandplayError(data))
          })
        if (client.socket.connected) catchUp()
        client.open()
        if (strategy.seek) this.climb(strategy.seek).catch(reject)
      })
    } finally {
      this.stopped = true
      clearInterval(timer)
      for (const cleanup of this.cleanups) cleanup()
      client.socket
        .off('connect', catchUp)
        .off('challenged', catchUp)
        .off('called', called)
        .off('turn', called)
        .off('rematch', offered)
      client.close()
    }
  }

  private readonly report = (error: unknown) => {
    if (!this.stopped) (this.strategy.onError ?? console.error)(error)
    return null
  }

  /** Never ends once the bot has stopped, and so holds no process open. */
  private rest(ms: number) {
    return new Promise<null>((resolve) => {
      if (this.stopped) return
      const cancel = () => clearTimeout(timer)
      const timer = setTimeout(() => {
        this.cleanups.delete(cancel)
        resolve(null)
      }, ms)
      this.cleanups.add(cancel)
    })
  }

  /** Answers the challenges and offers, and takes up each duel that is not yet in hand. */
  private readonly catchUp = () => {
    const { client, strategy } = this
    const readLobby = async () => {
      if (!client.socket.connected) return
      const [{ duels }, { invitations }, { notices }] = await Promise.all([
        client.call('GET /api/turns'),
        client.call('GET /api/lobby'),
        client.call('GET /api/notices'),
      ])
      for (const { id } of duels) this.play(id)
      for (const { kind, match } of notices) {
        if (kind === 'rematch' && match) await this.answerRematch(match).catch(this.report)
      }
      for (const challenge of invitations) {
        const { id } = challenge
        const wanted = strategy.accepts?.(challenge) ?? true
        await client
          .call(`POST /api/matches/:id/${wanted ? 'seats' : 'decline'}`, { params: { id } })
          .then(() => void (wanted && this.play(id)), this.report)
      }
    }
    this.catchingUp = this.catchingUp.then(readLobby).catch((error) => void this.report(error))
  }

  private async climb(discipline: string) {
    const leaving = new AbortController()
    this.cleanups.add(() => leaving.abort())
    while (!this.stopped) {
      const id = await this.client
        .seek(discipline, leaving.signal)
        .catch((error: WandplayError) => {
          if (error.code === 'queue.wait') return this.report(error)
          throw error
        })
      const end = id === null ? null : await this.play(id)
      const spent = !end || (!end.stakes.rated && end.stakes.because === 'daily-limit')
      await this.rest(spent ? LONG_REST_MS : REST_MS)
    }
  }

  private play(id: string) {
    if (this.stopped) return null
    const known = this.duels.get(id)
    if (known) return known
    const match = this.client.follow(id)
    const close = () => match.close()
    this.cleanups.add(close)
    const duel = this.fight(match).catch(this.report)
    this.duels.set(id, duel)
    duel.finally(() => {
      close()
      this.cleanups.delete(close)
      this.duels.delete(id)
    })
    return duel
  }

  private async fight(match: FollowedMatch) {
    let taken: string | null = null
    for (;;) {
      const view = await match.until(
        (view) => view.result !== null || ![null, taken].includes(turnOf(view)),
      )
      if (view.result) {
        this.tellEnd(view)
        return view
      }
      // A game master can reopen what had ended.
      this.ended.delete(view.id)
      taken = turnOf(view)
      await this.takeTurn(match, view).catch(this.report)
    }
  }

  private tellEnd(view: View) {
    if (this.ended.has(view.id)) return
    this.ended.add(view.id)
    void this.rest(LATE_MS).then(() => this.ended.delete(view.id))
    this.strategy.onEnd?.(view)
  }

  private async takeTurn(match: FollowedMatch, view: View) {
    const { strategy } = this
    const { question } = view
    // The clock may run out while it thinks, and the reply must not land in the next round.
    const inTime = () => turnOf(match.snapshot().view ?? view) === turnOf(view)
    if (question) {
      const answer = (await strategy.answer?.(question, view)) ?? question.options[0]
      if (inTime()) await match.answer(answer)
    } else {
      const move = await strategy.move(view)
      if (inTime()) await match.move(move)
    }
  }

  /** Accepts the rematch of a friendly duel, and declines any other. */
  private async answerRematch(id: string) {
    const { client } = this
    const params = { id }
    const { origin } = await client.call('GET /api/matches/:id', { params })
    const { rematch } =
      origin === 'friendly'
        ? await client.call('POST /api/matches/:id/rematch', { params, body: { accept: true } })
        : await client.call('DELETE /api/matches/:id/rematch', { params })
    if (rematch.match) this.play(rematch.match)
  }
}

/**
 * Plays all that comes to the client's player: challenges, rematches, tournament duels, and duels
 * left unfinished before a restart or a reconnect. It closes the client when `signal` stops it, or
 * when it fails because the server has turned it away for good, as after a revocation.
 */
export const runBot = (client: Wandplay, strategy: Strategy, signal?: AbortSignal) =>
  new Bot(client, strategy).run(signal)
