import { addressOf } from '../http/address.ts'
import { Refusal } from '../runtime/refusal.ts'
import type { Settings } from '../runtime/settings.ts'
import type { Io, Transport } from './socket-server.ts'

export const SOCKETS_PER_ADDRESS = 500
const MAX_BACKLOG_BYTES = 4 * 1024 * 1024
/** The most that one event counts for, since a long duel's view alone can be larger than the limit. */
const MAX_EVENT_BYTES = MAX_BACKLOG_BYTES / 8

/** Drops a client that has stopped reading, and turns away an address with too many sockets. */
export function guardAgainstCrowding(io: Io, settings: Settings) {
  const open = new Map<string, number>()
  const count = (address: string, change: number) => {
    const sockets = (open.get(address) ?? 0) + change
    if (sockets > 0) open.set(address, sockets)
    else open.delete(address)
  }

  io.engine.on('connection', (transport: Transport) => {
    dropWhenBackedUp(transport)
    if (!settings.WANDPLAY_RATE_LIMITS) return
    const address = addressOf(transport.request, settings)
    count(address, +1)
    transport.once('close', () => count(address, -1))
  })

  return (transport: Transport) => {
    if ((open.get(addressOf(transport.request, settings)) ?? 0) <= SOCKETS_PER_ADDRESS) return
    const message = `Your address has ${SOCKETS_PER_ADDRESS} connections open. Close some tabs.`
    throw new Refusal('limit.sockets', message)
  }
}

/** Engine.IO holds packets back until the last ones have left, and flushes when they have. */
function dropWhenBackedUp(transport: Transport) {
  let backlog = 0
  transport.on('flush', () => {
    backlog = 0
  })
  transport.on('packetCreate', ({ data }: { data?: { length: number } }) => {
    backlog += Math.min(data?.length ?? 0, MAX_EVENT_BYTES)
    if (backlog > MAX_BACKLOG_BYTES) transport.close(true)
  })
}
