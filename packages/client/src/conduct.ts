import type { Blocks } from '@wandplay/protocol'
import type { Connection } from './connection.ts'

/** What a player can do about another, who is given by id. */
export function conductCalls(connection: Connection) {
  const blockUrl = (player: string) => `/api/me/blocks/${encodeURIComponent(player)}`
  return {
    blocks: () => connection.request<Blocks>('GET', '/api/me/blocks'),
    block: (player: string) => connection.request<Blocks>('PUT', blockUrl(player)),
    unblock: (player: string) => connection.request<Blocks>('DELETE', blockUrl(player)),
    report: (player: string, note?: string) =>
      connection.request('POST', '/api/reports', { player, note }),
  }
}
