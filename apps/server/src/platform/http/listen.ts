import { type AddressInfo, isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'
import { CommandError } from '../runtime/command-error.ts'
import type { Settings } from '../runtime/settings.ts'
import type { App } from './app.ts'

const EVERY_ADDRESS = ['0.0.0.0', '::']
const LOOPBACK = /^(localhost$|127\.|::1$)/

const urlAt = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`

/** What links start with, where there is no request to go by. */
export const ownAddress = ({ PUBLIC_URL, HOST, PORT }: Settings, port = PORT) =>
  PUBLIC_URL ?? urlAt(EVERY_ADDRESS.includes(HOST) ? '127.0.0.1' : HOST, port)

/** Opens the port, and says where the server is found from here and from the network. */
export async function listen(app: App, { HOST, PORT }: Settings) {
  await app.ready()
  await app.listen({ host: HOST, port: PORT }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new CommandError(
      code === 'EADDRINUSE'
        ? `port ${PORT} is in use; stop what is using it, or choose another with --port or PORT`
        : `cannot listen on ${HOST} port ${PORT} (${code}); check --host and --port, or HOST and PORT`,
    )
  })
  const { port } = app.server.address() as AddressInfo
  const urlOf = (host: string) => urlAt(host, port)
  if (!EVERY_ADDRESS.includes(HOST)) {
    return { url: urlOf(HOST), networkUrls: LOOPBACK.test(HOST) ? [] : [urlOf(HOST)] }
  }
  const networkUrls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => urlOf(address))
  return { url: urlOf('127.0.0.1'), networkUrls }
}

export const GRACE_MS = 5000

/** Takes no new connections, and gives the requests under way a little while to finish. */
export async function drain(app: App) {
  const idle = setInterval(() => app.server.closeIdleConnections(), 50)
  const cutOff = setTimeout(() => app.server.closeAllConnections(), GRACE_MS)
  await app.close()
  clearInterval(idle)
  clearTimeout(cutOff)
}
