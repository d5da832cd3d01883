import swagger from '@fastify/swagger'
import type { App } from '../http/app.ts'
import { nameComponents } from './components.ts'
import { referToDisciplines } from './disciplines.ts'
import { DOCUMENT } from './document.ts'

/** Describes the routes that are added after it. The document is written when first asked for. */
export async function referenceRoutes(app: App) {
  nameComponents()
  referToDisciplines()
  await app.register(swagger, DOCUMENT)

  app.get('/api/openapi.json', { schema: { summary: 'Read this document' } }, async () =>
    app.swagger(),
  )
  app.get('/api/docs', { schema: { hide: true } }, (_, reply) => reply.redirect('/reference'))
}
