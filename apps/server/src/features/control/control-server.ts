import { fastify } from 'fastify'
import type { Database } from '../../platform/database/database.ts'
import { hashOf, newSecret } from '../../platform/runtime/ids.ts'
import type { Settings } from '../../platform/runtime/settings.ts'
import { removeControlFile, writeControlFile } from './control-file.ts'
import { forgetMove, noteMove } from './moved-file.ts'
import { type Occasion, operationSchema, perform } from './operations.ts'

/**
 * How commands reach the embedded database while the server holds it: a loopback port of its own,
 * behind a secret in a file that only the server's owner can read. PostgreSQL needs none of this.
 */
export class ControlServer {
  private readonly app = fastify({ forceCloseConnections: true })
  private readonly secret = newSecret(32)

  constructor(
    private readonly settings: Settings,
    database: Database,
    occasion: () => Occasion,
  ) {
    this.app.post('/', async ({ headers, body }, reply) => {
      // Comparing hashes gives nothing away by its timing.
      if (hashOf(headers.authorization ?? '') !== hashOf(this.secret)) {
        return reply.status(403).send({ message: 'the server refused the command’s secret' })
      }
      return reply.send(await perform(database, operationSchema.parse(body), occasion()))
    })
  }

  async open() {
    if (this.settings.DATABASE_URL) return noteMove(this.settings.WANDPLAY_DATA)
    forgetMove(this.settings.WANDPLAY_DATA)
    const url = await this.app.listen({ host: '127.0.0.1', port: 0 })
    writeControlFile(this.settings.WANDPLAY_DATA, { url, secret: this.secret })
  }

  async close() {
    if (this.app.server.listening) removeControlFile(this.settings.WANDPLAY_DATA)
    await this.app.close()
  }
}
