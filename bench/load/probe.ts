// Loaded into the server under test, to answer the benchmark's requests for a sample.
import { subscribe } from 'node:diagnostics_channel'
import type { Socket } from 'node:net'

export interface Sample {
  /** In microseconds, for all the process's threads, so the embedded database's too. */
  cpu: number
  /** Written to clients. */
  bytes: number
  rss: number
}

const open = new Set<Socket>()
let closedBytes = 0

subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket }
  open.add(socket)
  socket.once('close', () => {
    open.delete(socket)
    closedBytes += socket.bytesWritten
  })
})

process.on('disconnect', () => process.exit())
process.on('message', (collect) => {
  if (collect) globalThis.gc?.()
  const { user, system } = process.cpuUsage()
  const bytes = [...open].reduce((sum, socket) => sum + socket.bytesWritten, closedBytes)
  process.send?.({ cpu: user + system, bytes, rss: process.memoryUsage.rss() } satisfies Sample)
})
