import { Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import type { App } from './app.ts'

export function healthRoute(app: App, { store }: Services) {
  app.get('/healthz', async () => {
    await store.journal.check().catch(() => {
      throw new Refusal(503, 'server.unavailable', 'The database is down, or cannot store moves.')
    })
    return { ok: true }
  })
}
