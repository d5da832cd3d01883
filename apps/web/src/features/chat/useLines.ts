import {
  CHAT_PAGE_SIZE,
  type ChatLine,
  type ChatPage,
  type Room,
  type ServerEvents,
} from '@wandplay/protocol'
import { useEffect, useRef, useState } from 'react'
import { server } from '../../data/server.ts'
import { useCall } from '../../data/useCall.ts'

const LINES = 'GET /api/chat/:room'

/**
 * A room's lines in the order said, kept current. They stay on show while another room of the same
 * `thread` is fetched. `version` is whatever else they depend on.
 */
export function useLines(room: Room | null, thread: string, version: string) {
  const [heard, setHeard] = useState<{ line: ChatLine; at: number }[]>([])
  /** Once the reader has asked for earlier lines, every reading goes back as far. */
  const pages = useRef(1)
  const following = room && thread
  useEffect(() => {
    if (!following) return
    return () => {
      setHeard([])
      pages.current = 1
    }
  }, [following])

  async function readBack(newest: Promise<ChatPage>) {
    const askedAt = performance.now()
    let { lines, more } = await newest
    for (let page = 1; room && more && page < pages.current; page++) {
      const query = { before: lines[0]?.id }
      const earlier = await server.call(LINES, { params: { room }, query })
      lines = [...earlier.lines, ...lines]
      more = earlier.more
    }
    return { lines, more, askedAt, thread }
  }

  const { data, error, mutate } = useCall(LINES, room && { params: { room } }, {
    live: room ? [`chat:${room}`] : [],
    version: `${thread} ${version}`,
    extend: readBack,
    keepPreviousData: true,
  })
  const read = data?.thread === following ? data : undefined

  useEffect(() => {
    const hear: ServerEvents['said'] = (said) => {
      const entry = { line: said.line, at: performance.now() }
      if (said.room === room) setHeard((all) => [...all, entry])
    }
    server.socket.on('said', hear)
    return () => void server.socket.off('said', hear)
  }, [room])

  // A line heard before the last reading is either in it, or has been removed since.
  const since = heard.flatMap(({ line, at }) => (read && at >= read.askedAt ? line : []))
  const byId = new Map([...(read?.lines ?? []), ...since].map((line) => [line.id, line]))
  const lines = [...byId.values()].sort((one, other) => one.id - other.id)

  function showEarlier() {
    pages.current = Math.ceil(lines.length / CHAT_PAGE_SIZE) + 1
    return mutate()
  }

  return {
    lines: read && lines,
    /** The last to arrive while this page was open. */
    latest: heard.at(-1)?.line,
    failure: read ? undefined : error?.message,
    showEarlier: read?.more ? showEarlier : undefined,
  }
}
