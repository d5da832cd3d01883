import type {
  CreatedMatch,
  Lobby,
  MatchRecord,
  MatchRequest,
  Me,
  Player,
  Session,
  View,
} from '@wandplay/protocol'
import { Connection } from './connection.ts'
import { FollowedMatch } from './followed-match.ts'

const matchUrl = (id: string) => `/api/matches/${encodeURIComponent(id)}`

/** A typed client for one player, or for a spectator until it becomes one. */
export class Wandplay extends Connection {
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

  lobby() {
    return this.request<Lobby>('GET', '/api/lobby')
  }

  createMatch(request: MatchRequest) {
    return this.request<CreatedMatch>('POST', '/api/matches', request)
  }

  takeSeat(id: string) {
    return this.request<View>('POST', `${matchUrl(id)}/seats`, {})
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

  follow(id: string) {
    return new FollowedMatch(this, id)
  }
}
