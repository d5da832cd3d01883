import { serverKeySchema } from '@wandplay/protocol'
import { fingerprintOf } from '@wandplay/rules/proof'
import type { App } from '../http/app.ts'
import type { Services } from '../services.ts'
import { readSigningKey } from './signing-key.ts'

export function keyRoute(app: App, { db }: Services) {
  app.get(
    '/api/key',
    { schema: { summary: 'Read the key that signs records', response: { 200: serverKeySchema } } },
    async () => {
      const { publicKey } = await readSigningKey(db)
      return { publicKey, fingerprint: fingerprintOf(publicKey) }
    },
  )
}
