import { doneSchema } from '@wandplay/protocol'
import { Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import type { App } from './app.ts'

export function healthRoute(app: App, { store }: Services) {
  app.get(
    '/healthz',
    { schema: { summary: 'Check that the server can serve duels', response: { 200: doneSchema } } },
    async () => {
      await store.journal.check().catch(() => {
        throw new Refusal(503, 'server.unavailable', 'The database is down, or cannot store moves.')
      })
      return { ok: true } as const
    },
  )
}
