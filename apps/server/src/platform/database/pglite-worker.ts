// PGlite blocks the thread that it runs on, so it gets one of its own. Each connection is a port
// that carries PostgreSQL's wire protocol. Any failure here ends the thread, and a new one recovers.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { openDurablePglite } from './pglite.ts'

const pglite = await openDurablePglite(workerData)

let backlog = Promise.resolve()
const inTurn = (work: () => Promise<void>) => {
  backlog = backlog.then(work)
}

const QUERY = 'Q'.charCodeAt(0)
const SYNC = Buffer.from('S\0\0\0\x04')
const READY = Buffer.from('Z\0\0\0\x05')

const endsExchange = (request: Uint8Array) =>
  request[0] === QUERY || SYNC.equals(request.subarray(-SYNC.length))

async function answer(connection: MessagePort, request: Uint8Array) {
  const chunks: Uint8Array[] = []
  await pglite.execProtocolRawStream(request, { onRawData: (data) => chunks.push(data.slice()) })
  const reply = Buffer.concat(chunks)
  if (reply.length > 0) connection.postMessage(new Uint8Array(reply))
  // After a PANIC, as on a full disk, PGlite throws nothing, and is silent from then on.
  if (endsExchange(request) && !READY.equals(reply.subarray(-6, -1))) {
    throw new Error('PGlite has stopped answering')
  }
}

async function shutDown() {
  await pglite.close()
  process.exit()
}

parentPort?.on('message', (connection: MessagePort | 'close') => {
  if (connection === 'close') inTurn(shutDown)
  else connection.on('message', (request) => inTurn(() => answer(connection, request)))
})
