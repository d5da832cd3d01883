import type { Duplex } from 'node:stream'
import type { Server, Socket } from 'socket.io'

type Transport = Socket['conn']

/** Engine.IO's WebSocket transport, down to the connection that it writes to. */
type WebSocketTransport = Transport['transport'] & { socket: { _socket: Duplex } }

/**
 * Sends all that one turn of the event loop has for a client in one write. A write costs more than
 * the rules do, and a move's event and its acknowledgement would otherwise take two.
 */
export function bundleWrites(engine: Server['engine']) {
  const held: WebSocketTransport[] = []

  function release() {
    for (const transport of held.splice(0)) {
      const wire = transport.socket._socket
      wire.cork()
      transport.writable = true
      transport.emit('ready')
      wire.uncork()
    }
  }

  // Engine.IO keeps packets in a queue for as long as it takes their transport to be busy.
  function hold(this: Transport, packet: { options: { wsPreEncodedFrame?: unknown } }) {
    const { transport } = this
    // A broadcast has no acknowledgement to wait for, and holding a crowd's copies costs a lot.
    if (packet.options.wsPreEncodedFrame) return
    if (transport.name !== 'websocket' || !transport.writable) return
    transport.writable = false
    if (held.push(transport as WebSocketTransport) === 1) setImmediate(release)
  }

  engine.on('connection', (connection: Transport) => connection.on('packetCreate', hold))
}
