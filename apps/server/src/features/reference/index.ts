import swagger from '@fastify/swagger'
import type { Feature } from '../../core/core.ts'
import { nameComponents } from './components.ts'
import { referToDisciplines } from './disciplines.ts'
import { DOCUMENT } from './document.ts'

/** The OpenAPI document, which is written before anyone plays. */
export function referenceFeature(): Feature {
  let document = ''
  return {
    async mount(app) {
      nameComponents()
      referToDisciplines()
      await app.register(swagger, DOCUMENT)
      app.addHook('onReady', async () => {
        document = JSON.stringify(app.swagger())
      })
      app.get('/api/docs', (_, reply) => reply.redirect('/reference'))
    },
    routes: { 'GET /api/openapi.json': async () => document },
  }
}
