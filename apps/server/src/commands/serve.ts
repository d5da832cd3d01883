import { setFlagsFromString } from 'node:v8'
import { type Flags, readSettings } from '../platform/runtime/settings.ts'
import { stopSignal } from '../platform/runtime/stop-signal.ts'
import { startServer } from '../server.ts'

export async function serveCommand(flags: Flags) {
  // A match's state outlives a collection or two, from which V8 concludes that all its like will
  // last, and puts them where garbage lingers. Without that, a crowd takes half the memory.
  setFlagsFromString('--no-allocation-site-pretenuring')
  const settings = readSettings(process.env, flags)
  const stopped = stopSignal()
  const server = await startServer(settings)

  const elsewhere = settings.PUBLIC_URL ? [settings.PUBLIC_URL] : server.networkUrls
  const lines = [
    `Wandplay is ready at ${server.url}`,
    ...elsewhere.map((url) => `From other machines: ${url}`),
    !elsewhere.length && 'Only this machine can reach it. --host 0.0.0.0 lets others in.',
    !settings.DATABASE_URL && `Its data is in ${settings.WANDPLAY_DATA}`,
  ]
  // In one write, since a program that starts the server may stop reading after the first line.
  console.log(lines.filter(Boolean).join('\n'))

  await stopped
  await server.close()
}
