import type { Core, Feature } from '../../core/core.ts'
import { ControlServer } from './control-server.ts'

/** Lets commands reach the embedded database while the server holds it. */
export function controlFeature(core: Core): Feature {
  const server = new ControlServer(core.settings, core.database)
  return { start: () => server.open(), close: () => server.close() }
}
