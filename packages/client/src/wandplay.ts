import type {
  CreatedMatch,
  History,
  Ladder,
  LiveDuel,
  Lobby,
  MatchRecord,
  MatchRequest,
  Me,
  Player,
  Profile,
  ServerKey,
  Session,
  Turns,
  View,
} from '@wandplay/protocol'
import { accountCalls } from './account.ts'
import { adminCalls } from './admin.ts'
import { analysisCalls } from './analysis.ts'
import { conductCalls } from './conduct.ts'
import { Connection, type ConnectionOptions } from './connection.ts'
import { FollowedMatch } from './followed-match.ts'
import { forgeCalls, kitCalls } from './forge.ts'
import { seek } from './seek.ts'
import { tableCalls } from './tables.ts'
import { tournamentCalls } from './tournaments.ts'
import type { SightingStore } from './witness.ts'

const matchUrl = (id: string) => `/api/matches/${encodeURIComponent(id)}`
const playerUrl = (name: string) => `/api/players/${encodeURIComponent(name)}`

const queryOf = (fields: Record<string, string | number | boolean | undefined>) =>
  new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  )

/** A typed client for one player, or for a spectator until it becomes one. */
export class Wandplay extends Connection {
  readonly account = accountCalls(this)
  readonly tables = tableCalls(this)
  readonly tournaments = tournamentCalls(this)
  readonly forge = forgeCalls(this)
  readonly kits = kitCalls(this)
  readonly analysis = analysisCalls(this)
  readonly conduct = conductCalls(this)
  readonly admin = adminCalls(this)

  constructor(
    options: ConnectionOptions,
    private readonly store?: SightingStore,
  ) {
    super(options)
  }

  async becomeGuest(name?: string) {
    const session = await this.request<Session>('POST', '/api/guests', { name })
    this.identify(session.token)
    return session
  }

  me() {
    return this.request<Me>('GET', '/api/me')
  }

  rename(name: string) {
    return this.request<Player>('PATCH', '/api/me', { name })
  }

  turns() {
    return this.request<Turns>('GET', '/api/turns')
  }

  lobby() {
    return this.request<Lobby>('GET', '/api/lobby')
  }

  ladder(
    query: {
      discipline?: string
      page?: number
      search?: string
      around?: string
      bots?: boolean
    } = {},
  ) {
    return this.request<Ladder>('GET', `/api/ladder?${queryOf(query)}`)
  }

  profile(name: string, discipline?: string) {
    return this.request<Profile>('GET', `${playerUrl(name)}?${queryOf({ discipline })}`)
  }

  history(name: string, page?: number) {
    return this.request<History>('GET', `${playerUrl(name)}/duels?${queryOf({ page })}`)
  }

  liveDuel(name: string) {
    return this.request<LiveDuel>('GET', `${playerUrl(name)}/live`)
  }

  seek(discipline: string, signal?: AbortSignal) {
    return seek(this, discipline, signal)
  }

  createMatch(request: MatchRequest) {
    return this.request<CreatedMatch>('POST', '/api/matches', request)
  }

  takeSeat(id: string, seat?: number) {
    return this.request<{ seat: number }>('POST', `${matchUrl(id)}/seats`, { seat })
  }

  decline(id: string) {
    return this.request<View>('POST', `${matchUrl(id)}/decline`, {})
  }

  /** Offers a rematch, or accepts the offer. Once all agree, `rematch.match` names it. */
  rematch(id: string) {
    return this.request<View>('POST', `${matchUrl(id)}/rematch`, {})
  }

  view(id: string) {
    return this.request<View>('GET', matchUrl(id))
  }

  record(id: string) {
    return this.request<MatchRecord>('GET', `${matchUrl(id)}/record`)
  }

  signingKey() {
    return this.request<ServerKey>('GET', '/api/key')
  }

  follow(id: string, { hidden }: { hidden?: boolean } = {}) {
    return new FollowedMatch(this, id, this.store, hidden)
  }
}
