import { useCall } from './useCall.ts'

/** On a busy server someone is always arriving. */
const PACE_MS = 3000

/** The accounts whose name holds this text, those who are online first. */
export const useMembers = (search = '', page = 1) =>
  useCall(
    'GET /api/members',
    { query: { search, page } },
    { live: ['members'], pace: PACE_MS, keepPreviousData: true },
  )

/** One account as the viewer finds it. `version` is whatever else should have it read again. */
export const useMember = (name: string | undefined, version?: unknown) =>
  useCall('GET /api/members/:name', name ? { params: { name } } : null, {
    live: ['members'],
    pace: PACE_MS,
    version,
  }).data
