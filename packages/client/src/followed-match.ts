import type { Emote, Emoted, Locked, Payload, Problem, Reveal, View } from '@wandplay/protocol'
import { followLock, followReveal, type Ruling } from '@wandplay/rules/match'
import { nanoid } from 'nanoid'
import type { Connection } from './connection.ts'
import { WandplayError } from './error.ts'
import { type SightingStore, Witness } from './witness.ts'

export interface MatchSnapshot {
  /** Null until the server first answers. */
  view: View | null
  /** Why the match cannot be shown, such as a wrong link. */
  error: WandplayError | null
  online: boolean
  /** A move that has been sent and not yet acknowledged. */
  pending: { round: number; move: unknown } | null
  /** The latest emote, as a new object each time. */
  emote: Emoted | null
}

/** Keeps what should outlive the client. */
export interface MatchStore extends SightingStore {
  /** Holds a move that the server has yet to answer, and gives a way to forget it. */
  promise?(move: Payload<'move'>): (() => void) | undefined
}

/** Keeps one match's view current across reconnects, and plays in it. */
export class FollowedMatch {
  private state: MatchSnapshot = {
    view: null,
    error: null,
    online: false,
    pending: null,
    emote: null,
  }
  private readonly listeners = new Set<() => void>()
  private readonly closing = new AbortController()
  /** This player's share in the dice, which the server cannot know when it commits to its seed. */
  private readonly entropy = nanoid()
  /** How many rulings are known to have been made, once those already asked for are settled. */
  private rulings = Promise.resolve(0)
  /** Changed in place, so that a `watch` which waited for the network says what is true by then. */
  private readonly watching: { match: string; hidden?: boolean }
  /** Whether a view has come over the present connection. */
  private watched = false
  readonly witness: Witness

  constructor(
    private readonly connection: Connection,
    readonly id: string,
    private readonly store?: MatchStore,
    { hidden, view }: { hidden?: boolean; view?: View } = {},
  ) {
    this.watching = { match: id, hidden }
    this.witness = new Witness(id, store)
    this.closing.signal.addEventListener('abort', connection.hold(id))
    this.closing.signal.addEventListener('abort', connection.pulse.subscribe(this.onPulse))
    this.listen('on')
    if (view) this.onView(view)
    else this.refresh()
  }

  /** With `subscribe`, fits React's `useSyncExternalStore`. */
  readonly snapshot = () => this.state

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  /** Resolves with the first view that passes the test, be it the current one. */
  until(test: (view: View) => boolean): Promise<View> {
    return new Promise((resolve, reject) => {
      const check = () => {
        const { view, error } = this.state
        if (error) reject(error)
        else if (view && test(view)) resolve(view)
        else return
        stop()
      }
      const stop = this.subscribe(check)
      check()
    })
  }

  /** Fetches the whole view again, as a page should when it wakes. */
  readonly refresh = () => {
    this.connection.sendUntilAnswered('watch', this.watching, this.closing.signal).then(
      ({ view }) => this.onView(view),
      (error) => error instanceof WandplayError && this.update({ error }),
    )
  }

  /** Says whether the match is out of its viewer's sight. One who cannot see it counts as away. */
  setHidden(hidden: boolean) {
    const { socket } = this.connection
    this.watching.hidden = hidden
    if (socket.connected) socket.emit('look', this.watching, () => {})
  }

  /** Takes a seat: the first open one, unless another is named. */
  async sit(seat?: number) {
    const { view } = await this.connection.send(
      'sit',
      { match: this.id, seat },
      this.closing.signal,
    )
    this.onView(view)
    if (this.watching.hidden) this.setHidden(true)
  }

  /** Locks a move for the current round, and sends it again until the server has answered. */
  async move(move: unknown) {
    const pending = { round: this.state.view?.round ?? 1, move }
    // With its seat, it cannot become the move of whoever has signed in by the time that it is sent.
    const seat = this.state.view?.seat ?? undefined
    const payload = { match: this.id, ...pending, seat, entropy: this.entropy }
    const forget = this.store?.promise?.(payload)
    this.witness.note({ of: 'entropy', value: this.entropy })
    this.update({ pending })
    try {
      await this.connection.sendUntilAnswered('move', payload, this.closing.signal)
      if (seat !== undefined) this.witness.note({ of: 'move', seat, ...pending })
    } finally {
      if (!this.closing.signal.aborted) forget?.()
      if (this.state.pending === pending) this.update({ pending: null })
    }
  }

  async answer(answer: string) {
    const { round = 1, question: own, desk } = this.state.view ?? {}
    const question = own ?? desk?.hands.find((hand) => hand?.question)?.question
    const payload = { match: this.id, round, question: question?.index ?? 0, answer }
    await this.connection.sendUntilAnswered('answer', payload, this.closing.signal)
  }

  /** Locks a move for one of the seats that a game master is playing. */
  async moveFor(seat: number, move: unknown) {
    const payload = { match: this.id, round: this.state.view?.round ?? 1, seat, move }
    await this.connection.sendUntilAnswered('move', payload, this.closing.signal)
  }

  /** Makes a ruling after those already asked for, and gives its place among the table's. */
  rule(ruling: Ruling, signal?: AbortSignal): Promise<number> {
    const earlier = this.rulings
    const made = earlier.then((count) => this.sendRuling(ruling, count, signal))
    this.rulings = made.then((place) => place + 1).catch(() => earlier)
    return made
  }

  private async sendRuling(ruling: Ruling, made: number, signal?: AbortSignal): Promise<number> {
    const { connection, closing, id: match } = this
    // An acknowledgement can arrive before the view that lists its ruling.
    const after = Math.max(made, this.state.view?.table?.rulings.length ?? 0)
    try {
      await connection.sendUntilAnswered('rule', { match, after, ruling }, closing.signal, signal)
      return after
    } catch (error) {
      if (!(error instanceof WandplayError && error.code === 'ruling.overtaken')) throw error
      // Handing a character over at the table is a ruling too, and does not come through here.
      const { view } = await connection.sendUntilAnswered('watch', this.watching, closing.signal)
      this.onView(view)
      if ((view.table?.rulings.length ?? 0) <= after) throw error
      return this.sendRuling(ruling, after, signal)
    }
  }

  /** Types in real dice, in the order wanted. With none, the server rolls the rest of the round. */
  async typeDice(values: number[]) {
    const { round = 1, desk } = this.state.view ?? {}
    const payload = { match: this.id, round, after: desk?.die?.thrown.length ?? 0, values }
    await this.connection.sendUntilAnswered('dice', payload, this.closing.signal)
  }

  /** Tries until it is answered, or until `signal` gives it up. */
  async resign(signal?: AbortSignal) {
    await this.connection.sendUntilAnswered(
      'resign',
      { match: this.id },
      this.closing.signal,
      signal,
    )
  }

  /** Ends a duel that has not begun, or leaves a seat in it. It can be refused, but never loses. */
  async callOff(signal?: AbortSignal) {
    await this.connection.sendUntilAnswered(
      'abort',
      { match: this.id },
      this.closing.signal,
      signal,
    )
  }

  async emote(emote: Emote) {
    await this.connection.send('emote', { match: this.id, emote }, this.closing.signal)
  }

  close() {
    this.closing.abort()
    this.listen('off')
  }

  private listen(method: 'on' | 'off') {
    const { socket } = this.connection
    socket[method]('connect', this.refresh)
    socket[method]('disconnect', this.onDisconnect)
    socket[method]('view', this.onChange)
    socket[method]('locked', this.onLocked)
    socket[method]('reveal', this.onReveal)
    socket[method]('watchers', this.onWatchers)
    socket[method]('emote', this.onEmote)
    socket[method]('halted', this.onHalted)
  }

  private update(change: Partial<MatchSnapshot>) {
    this.state = { ...this.state, ...change }
    if (change.view) this.witness.see(change.view)
    const { view, pending } = this.state
    // The reveal can overtake the acknowledgement, and the next round must not look locked.
    if (view && pending && (view.round > pending.round || view.result)) this.state.pending = null
    for (const listener of this.listeners) listener()
  }

  private readonly onDisconnect = () => {
    this.watched = false
    this.onPulse()
  }

  private readonly onPulse = () => {
    const online = this.watched && this.connection.pulse.isOnline()
    if (online !== this.state.online) this.update({ online })
  }

  private readonly onChange = (change: Omit<View, 'url'>) => {
    const { view } = this.state
    if (change.id !== this.id) return
    if (view) this.onView({ ...view, ...change })
    else this.refresh()
  }

  private onView(view: View) {
    const known = this.state.view
    const newest = known && known.position > view.position ? known : view
    const { pulse, socket } = this.connection
    pulse.heard(view.time)
    this.watched = socket.connected
    this.update({ view: newest, online: pulse.isOnline(), error: null })
  }

  /** The view that an event builds on. If an event went missing, the whole view is fetched. */
  private viewBefore({ match, position }: Locked | Reveal): View | null {
    const { view } = this.state
    if (match !== this.id || (view && position <= view.position)) return null
    if (view && position === view.position + 1) return view
    this.refresh()
    return null
  }

  private readonly onLocked = (event: Locked) => {
    const view = this.viewBefore(event)
    if (view) this.update({ view: followLock(view, event) })
  }

  private readonly onReveal = (event: Reveal) => {
    const before = this.viewBefore(event)
    if (!before) return
    const view = followReveal(before, event)
    if (!view) return this.refresh()
    const played = view.rounds[before.rounds.length]
    if (played) this.witness.note({ of: 'reveal', played })
    this.update({ view: { ...view, status: view.result ? 'over' : 'playing' } })
    // A last resignation changes the scene, and no round comes to carry it.
    if (!played) this.refresh()
  }

  private readonly onWatchers = ({ match, watchers }: { match: string; watchers: number }) => {
    const { view } = this.state
    if (view && match === this.id) this.update({ view: { ...view, watchers } })
  }

  private readonly onHalted = ({ match, error }: { match: string; error: Problem }) => {
    if (match === this.id) this.update({ error: this.connection.errorOf(error) })
  }

  private readonly onEmote = (emote: Emoted) => {
    if (emote.match === this.id) this.update({ emote })
  }
}
