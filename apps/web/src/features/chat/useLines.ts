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

/** A room's lines in the order said, kept current. `version` is whatever they depend on. */
export function useLines(room: Room | null, version: string) {
  const [heard, setHeard] = useState<{ room: Room; line: ChatLine; at: number }[]>([])
  /** Once the reader has asked for earlier lines, every reading goes back as far. */
  const reach = useRef({ room, pages: 1 })

  async function readBack(newest: Promise<ChatPage>) {
    const askedAt = performance.now()
    let { lines, more } = await newest
    const pages = reach.current.room === room ? reach.current.pages : 1
    for (let page = 1; room && more && page < pages; page++) {
      const query = { before: lines[0]?.id }
      const earlier = await server.call(LINES, { params: { room }, query })
      lines = [...earlier.lines, ...lines]
      more = earlier.more
    }
    return { lines, more, askedAt }
  }

  const { data, error, mutate } = useCall(LINES, room && { params: { room } }, {
    live: room ? [`chat:${room}`] : [],
    version,
    extend: readBack,
  })

  useEffect(() => {
    const hear: ServerEvents['said'] = (said) => {
      if (said.room === room) setHeard((all) => [...all, { ...said, at: performance.now() }])
    }
    server.socket.on('said', hear)
    return () => {
      server.socket.off('said', hear)
      setHeard([])
    }
  }, [room])

  // A line heard before the last reading is either in it, or has been removed since.
  const since = heard.flatMap((each) =>
    data && each.room === room && each.at >= data.askedAt ? each.line : [],
  )
  const byId = new Map([...(data?.lines ?? []), ...since].map((line) => [line.id, line]))
  const lines = [...byId.values()].sort((one, other) => one.id - other.id)

  function showEarlier() {
    reach.current = { room, pages: Math.ceil(lines.length / CHAT_PAGE_SIZE) + 1 }
    return mutate()
  }

  return {
    lines: data && lines,
    /** The last to arrive while this page was open. */
    latest: heard.at(-1)?.line,
    failure: data ? undefined : error?.message,
    showEarlier: data?.more ? showEarlier : undefined,
  }
}
