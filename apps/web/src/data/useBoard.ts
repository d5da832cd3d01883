import { useCall } from './useCall.ts'

export const useBoard = () => useCall('GET /api/board', {}, { live: ['board'] })
