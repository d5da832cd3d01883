import { useId } from 'react'
import { useCall } from './useCall.ts'

/** Read anew for each visit: progress kept from before a victory would offer the wrong opponent. */
export const useAcademy = () => useCall('GET /api/academy', {}, { version: useId() })
