import { useSyncExternalStore } from 'react'
import { server } from './server.ts'

/** Whether the server can be heard just now. */
export const useConnected = () =>
  useSyncExternalStore(server.pulse.subscribe, server.pulse.isOnline)
