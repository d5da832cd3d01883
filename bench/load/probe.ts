// Loaded into the server under test, to answer the benchmark's orders with a sample.
import { subscribe } from 'node:diagnostics_channel'
import { writeFileSync } from 'node:fs'
import { Session } from 'node:inspector/promises'
import type { Socket } from 'node:net'
import { MessagePort } from 'node:worker_threads'

export interface Order {
  collect?: boolean
  startProfile?: boolean
  saveProfileAs?: string
}

export interface Sample {
  /** In microseconds, for all the process's threads, so the embedded database's too. */
  cpu: number
  /** Written to clients. */
  bytes: number
  /** Sent to the embedded database. */
  statements: number
  rss: number
  peakRss: number
  heap: number
}

const open = new Set<Socket>()
let closedBytes = 0
const inspector = new Session()

subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket }
  open.add(socket)
  socket.once('close', () => {
    open.delete(socket)
    closedBytes += socket.bytesWritten
  })
})

// Each message of bytes to another thread is one exchange with the embedded database.
let statements = 0
const { postMessage } = MessagePort.prototype
MessagePort.prototype.postMessage = function (this: MessagePort, ...sent: [unknown]) {
  if (sent[0] instanceof Uint8Array) statements++
  postMessage.apply(this, sent)
}

function sample(): Sample {
  const { user, system } = process.cpuUsage()
  const { rss, heapUsed } = process.memoryUsage()
  const bytes = [...open].reduce((sum, socket) => sum + socket.bytesWritten, closedBytes)
  return {
    cpu: user + system,
    bytes,
    statements,
    rss,
    heap: heapUsed,
    peakRss: 1024 * process.resourceUsage().maxRSS,
  }
}

process.on('disconnect', () => process.exit())
process.on('message', async ({ collect, startProfile, saveProfileAs }: Order) => {
  if (collect) globalThis.gc?.()
  if (startProfile) {
    inspector.connect()
    await inspector.post('Profiler.enable')
    await inspector.post('Profiler.start')
  }
  const taken = sample()
  if (saveProfileAs) {
    const { profile } = await inspector.post('Profiler.stop')
    inspector.disconnect()
    writeFileSync(saveProfileAs, JSON.stringify(profile))
  }
  process.send?.(taken)
})
