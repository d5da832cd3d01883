import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** A way to a PostgreSQL over loopback, whose connections can fall silent without closing. */
export async function relayTo(databaseUrl) {
  const url = new URL(databaseUrl)
  const port = Number(url.port)
  const links = []
  const relay = { frozen: false, links }
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true })
    const link = { near, silent: false, listens: false }
    links.push(link)
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('error', () => {}).on('close', () => to.destroy())
      from.on('data', (bytes) => {
        link.listens ||= bytes.includes('LISTEN')
        if (!link.silent && !relay.frozen) to.write(bytes)
      })
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  url.port = server.address().port
  return Object.assign(relay, { url: url.href })
}
