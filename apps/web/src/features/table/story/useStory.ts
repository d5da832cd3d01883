import type { Story, Table } from '@wandplay/protocol'
import { useRef } from 'react'
import { usePlayer } from '../../../data/identity.ts'
import { server } from '../../../data/server.ts'
import { useCall } from '../../../data/useCall.ts'
import { linkKey } from '../../../data/useTable.ts'

const STORY = 'GET /api/tables/:id/story'

/** A table's entries, or only its journal's, kept current as far back as the reader has asked. */
export function useStory(table: Table | null, only?: 'journal') {
  const player = usePlayer()
  const input = table && { params: { id: table.id }, query: { only, key: linkKey() } }
  const pages = useRef(1)

  async function readBack(newest: Promise<Story>) {
    let story = await newest
    for (let page = 1; input && story.earlier && page < pages.current; page++) {
      const query = { ...input.query, before: story.earlier }
      const { entries, earlier } = await server.call(STORY, { ...input, query })
      story = { ...story, entries: [...entries, ...story.entries], earlier }
    }
    return story
  }

  const { data, error, mutate } = useCall(STORY, player === undefined ? null : input, {
    live: table ? [`table:${table.id}`] : [],
    version: `${player?.id} ${table?.role}`,
    extend: readBack,
  })

  function showEarlier() {
    pages.current++
    return mutate()
  }

  return {
    story: data,
    failure: data ? undefined : error?.message,
    showEarlier: data?.earlier ? showEarlier : undefined,
  }
}
