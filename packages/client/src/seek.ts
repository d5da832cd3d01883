import type { Payload } from '@wandplay/protocol'
import type { Connection } from './connection.ts'
import { WandplayError } from './error.ts'

/**
 * Waits in the rated queue, across reconnects. Gives the match's id, or null once `signal` has
 * called it off. A pairing that came first stands, and its id is given all the same.
 */
export function seek(connection: Connection, request: Payload<'seek'>, signal?: AbortSignal) {
  const { socket } = connection
  const over = new AbortController()
  const asking = new AbortController()

  return new Promise<string | null>((resolve, reject) => {
    const join = () => {
      if (signal?.aborted) return
      connection
        .sendUntilAnswered('seek', request, asking.signal)
        .catch((error) => error instanceof WandplayError && reject(error))
    }
    const matched = ({ match }: { match: string }) => resolve(match)
    // A socket that is down has left the queue already.
    const cancel = () =>
      socket.connected ? connection.send('unseek', {}).then(none, none) : none()
    const none = () => resolve(null)

    socket.on('connect', join).on('matched', matched)
    for (const each of [signal, over.signal]) {
      each?.addEventListener('abort', () => asking.abort(), { signal: asking.signal })
    }
    signal?.addEventListener('abort', cancel, { signal: over.signal })
    over.signal.addEventListener('abort', () => socket.off('connect', join).off('matched', matched))
    connection.open()
    if (signal?.aborted) none()
    else if (socket.connected) join()
  }).finally(() => over.abort())
}
