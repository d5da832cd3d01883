import type { Outlook, Review } from '@wandplay/protocol'
import type { Connection } from './connection.ts'

/** Either call may be refused with `analysis.solving`, which is retryable, or `analysis.unsolved`. */
export function analysisCalls(connection: Connection) {
  const url = (id: string) => `/api/matches/${encodeURIComponent(id)}`
  return {
    review: (id: string) => connection.request<Review>('GET', `${url(id)}/review`),
    outlook: (id: string) => connection.request<Outlook>('GET', `${url(id)}/outlook`),
  }
}
