import { Duplex } from 'node:stream'
import type { MessagePort } from 'node:worker_threads'

const TERMINATE = 'X'.charCodeAt(0)

/** As much of a TCP socket as `pg` uses, over a port to the PGlite thread. */
export class PortSocket extends Duplex {
  constructor(
    private readonly port: MessagePort,
    whyClosed: () => Error,
  ) {
    super()
    port.on('message', (bytes: Uint8Array) =>
      this.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)),
    )
    port.on('close', () => this.destroyed || this.destroy(whyClosed()))
  }

  connect() {
    queueMicrotask(() => this.emit('connect'))
  }

  setNoDelay() {}
  ref() {}
  unref() {}
  override _read() {}

  override _writev(writes: { chunk: Buffer }[], done: () => void) {
    const bytes = Buffer.concat(writes.map(({ chunk }) => chunk))
    // PGlite has one session for all time, which a client's goodbye would end.
    if (bytes[0] !== TERMINATE) this.port.postMessage(new Uint8Array(bytes))
    done()
  }

  override _final(done: () => void) {
    done()
    this.destroy()
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void) {
    this.port.close()
    done(error)
  }
}
