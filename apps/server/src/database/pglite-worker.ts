// PGlite blocks the thread that it runs on, so it gets one of its own. Each connection is a port
// that carries PostgreSQL's wire protocol. Any failure here ends the thread, and a new one recovers.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { openDurablePglite } from './pglite.ts'

const pglite = await openDurablePglite(workerData)

let backlog = Promise.resolve()
const inTurn = (work: () => Promise<void>) => {
  backlog = backlog.then(work)
}

async function answer(connection: MessagePort, request: Uint8Array) {
  const chunks: Uint8Array[] = []
  await pglite.execProtocolRawStream(request, { onRawData: (data) => chunks.push(data.slice()) })
  if (chunks.length > 0) connection.postMessage(new Uint8Array(Buffer.concat(chunks)))
}

async function shutDown() {
  await pglite.close()
  process.exit()
}

parentPort?.on('message', (connection: MessagePort | 'close') => {
  if (connection === 'close') inTurn(shutDown)
  else connection.on('message', (request) => inTurn(() => answer(connection, request)))
})
