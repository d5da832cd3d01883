import { doneSchema } from '@wandplay/protocol'
import pTimeout from 'p-timeout'
import { Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import type { App } from './app.ts'

/** Probes commonly give up after 2 s. */
const ANSWER_MS = 1500

export function healthRoute(app: App, { store }: Services) {
  app.get(
    '/healthz',
    { schema: { summary: 'Check that the server can serve duels', response: { 200: doneSchema } } },
    async () => {
      await pTimeout(store.journal.check(), { milliseconds: ANSWER_MS }).catch(() => {
        throw new Refusal(503, 'server.unavailable', 'The database is down, or cannot store moves.')
      })
      return { ok: true } as const
    },
  )
}
