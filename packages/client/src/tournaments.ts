import type {
  Tournament,
  TournamentAct,
  TournamentActName,
  TournamentList,
  TournamentRequest,
  Trophies,
} from '@wandplay/protocol'
import type { Connection } from './connection.ts'

const tournamentUrl = (id: string) => `/api/tournaments/${encodeURIComponent(id)}`

/** The socket's `called` event names each duel of an entrant as it begins. */
export function tournamentCalls(connection: Connection) {
  return {
    open: (request: TournamentRequest) =>
      connection.request<Tournament>('POST', '/api/tournaments', request),
    list: () => connection.request<TournamentList>('GET', '/api/tournaments'),
    read: (id: string) => connection.request<Tournament>('GET', tournamentUrl(id)),
    act: <Name extends TournamentActName>(
      id: string,
      name: Name,
      act: Partial<TournamentAct<Name>> = {},
    ) => connection.request<Tournament>('POST', `${tournamentUrl(id)}/${name}`, act),
    trophies: (name: string) =>
      connection.request<Trophies>('GET', `/api/players/${encodeURIComponent(name)}/trophies`),
  }
}
