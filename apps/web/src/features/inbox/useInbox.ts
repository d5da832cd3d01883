import type { InboxLine } from '@wandplay/protocol'
import { usePlayer } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useCall } from '../../data/useCall.ts'

/** The bell keeps the first page current for everyone who reads it. */
export const useInbox = (page = 1, live = false) =>
  useCall('GET /api/notices', usePlayer() ? { query: { page } } : null, {
    live: live ? ['notices'] : [],
    keepPreviousData: page > 1,
  })

/** Every tab hears of it from the server. If it fails, the notice is only still unread. */
export const markRead = ({ id }: InboxLine, older = false) =>
  server.call('POST /api/notices/:id/read', { params: { id }, body: { older } }).catch(() => {})
