import type {
  Given,
  Payload,
  Session,
  TOURNAMENT_ACTS,
  TournamentActName,
} from '@wandplay/protocol'
import { Connection, type ConnectionOptions } from './connection.ts'
import { FollowedMatch, type MatchStore } from './followed-match.ts'
import type { Input } from './path.ts'
import { seek } from './seek.ts'
import { type Source, Subscriptions } from './subscriptions.ts'

type Entrance = `POST /api/${'guests' | 'accounts' | 'sessions' | 'recoveries'}`
type Exit = `DELETE /api/${'sessions/current' | 'sessions' | 'me'}`

/** A typed client for one player, or for a spectator until it becomes one. */
export class Wandplay extends Connection {
  private readonly subscriptions = new Subscriptions(this)

  constructor(
    options: ConnectionOptions,
    private readonly store?: MatchStore,
  ) {
    super(options)
  }

  /** Makes a call that gives a session, and speaks for its player from then on. */
  async enter<Name extends Entrance>(name: Name, ...input: Input<Name>) {
    const session = await this.call(name, ...input)
    this.identify((session as Session).token)
    return session
  }

  /** Makes a call that ends the session, and speaks for nobody from then on. */
  async leave<Name extends Exit>(name: Name, ...input: Input<Name>) {
    await this.call(name, ...input)
    this.identify(undefined)
  }

  readonly tournaments = {
    act: <Name extends TournamentActName>(
      id: string,
      name: Name,
      body?: Given<(typeof TOURNAMENT_ACTS)[Name]>,
    ) =>
      this.call<`POST /api/tournaments/:id/${TournamentActName}`>(
        `POST /api/tournaments/:id/${name}`,
        { params: { id }, body },
      ),
  }

  /** Given a `player`, the seek ends with a refusal if the client comes to speak for another. */
  seek(discipline: string, signal?: AbortSignal, player?: string) {
    return seek(this, { discipline, player }, signal)
  }

  follow(id: string, { hidden }: { hidden?: boolean } = {}) {
    return new FollowedMatch(this, id, this.store, { hidden })
  }

  /** Makes a match and follows it, in one call. */
  async create(request: Payload<'create'>) {
    // An event can come in one delivery with the acknowledgement, and so before its listener.
    const moved = new Set<unknown>()
    const note = (_: string, event: { match?: string; id?: string }) =>
      moved.add(event.match ?? event.id)
    this.socket.onAny(note)
    try {
      const { id, view } = await this.send('create', request)
      return new FollowedMatch(this, id, this.store, moved.has(id) ? {} : { view })
    } finally {
      this.socket.offAny(note)
    }
  }

  /**
   * Calls `onChange` whenever what comes from these sources should be read again: when one tells of
   * a change, and when a change may have been missed, as after a reconnect. Gives a way to stop.
   */
  subscribe(sources: readonly Source[], onChange: () => void) {
    const stop = this.subscriptions.add(sources, onChange)
    const matches = sources.flatMap((source) => /^match:(.+)/.exec(source)?.[1] ?? [])
    const followed = matches.map((id) => this.follow(id, { hidden: true }))
    for (const match of followed) match.subscribe(onChange)
    return () => {
      stop()
      for (const match of followed) match.close()
    }
  }
}
