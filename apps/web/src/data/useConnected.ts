import { useSyncExternalStore } from 'react'
import { server } from './server.ts'

function subscribe(onChange: () => void) {
  server.socket.on('connect', onChange).on('disconnect', onChange)
  return () => void server.socket.off('connect', onChange).off('disconnect', onChange)
}

/** A seek holds its place in the queue only while this is true. */
export const useConnected = () => useSyncExternalStore(subscribe, () => server.socket.connected)
