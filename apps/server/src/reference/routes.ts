import swagger from '@fastify/swagger'
import { type App, sendJson } from '../http/app.ts'
import { nameComponents } from './components.ts'
import { referToDisciplines } from './disciplines.ts'
import { DOCUMENT } from './document.ts'

/** Describes the routes that are added after it. The document is written before anyone plays. */
export async function referenceRoutes(app: App) {
  nameComponents()
  referToDisciplines()
  await app.register(swagger, DOCUMENT)

  let document = Buffer.alloc(0)
  app.addHook('onReady', async () => {
    document = Buffer.from(JSON.stringify(app.swagger()))
  })
  app.get('/api/openapi.json', { schema: { summary: 'Read this document' } }, (_, reply) =>
    sendJson(reply, document),
  )
  app.get('/api/docs', { schema: { hide: true } }, (_, reply) => reply.redirect('/reference'))
}
