import type { AddressInfo } from 'node:net'
import type { Core, Feature } from '../../core/core.ts'
import { ownAddress } from '../../platform/http/listen.ts'
import { ControlServer } from './control-server.ts'

/** Lets commands reach the embedded database while the server holds it. */
export function controlFeature(core: Core): Feature {
  const { settings, database, app, time } = core
  const server = new ControlServer(settings, database, () => {
    const port = (app.server.address() as AddressInfo | null)?.port
    return { serving: true, linkBase: ownAddress(settings, port), now: time.now() }
  })
  return { start: () => server.open(), close: () => server.close() }
}
