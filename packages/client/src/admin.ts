import type { Acts, Reports } from '@wandplay/protocol'
import type { Rank } from '@wandplay/rules'
import type { Connection } from './connection.ts'

/** What an administrator can do. Each act is logged, with its reason. */
export function adminCalls(connection: Connection) {
  const act = (kind: string, key: string, verb: string, body: object) =>
    connection.request('POST', `/api/admin/${kind}/${encodeURIComponent(key)}/${verb}`, body)

  return {
    diploma: (player: string, rank: Rank | null, reason?: string) =>
      act('players', player, 'diploma', { rank, reason }),
    rename: (player: string, name: string, reason?: string) =>
      act('players', player, 'name', { name, reason }),
    ban: (player: string, banned: boolean, reason?: string) =>
      act('players', player, 'ban', { banned, reason }),
    void: (match: string, reason?: string) => act('matches', match, 'void', { reason }),
    reports: (page = 1) => connection.request<Reports>('GET', `/api/admin/reports?page=${page}`),
    /** These two take the reported player's id, and so serve for a guest too. */
    renameReported: (id: string, name: string, reason?: string) =>
      act('reports', id, 'name', { name, reason }),
    dismissReports: (id: string, reason?: string) => act('reports', id, 'dismiss', { reason }),
    acts: (page = 1) => connection.request<Acts>('GET', `/api/admin/acts?page=${page}`),
  }
}
