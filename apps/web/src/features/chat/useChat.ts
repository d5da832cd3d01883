import type { Source } from '@wandplay/client'
import type { Room } from '@wandplay/protocol'
import { useState } from 'react'
import { usePlayer } from '../../data/identity.ts'
import { useBlocks } from '../../data/useBlocks.ts'
import { useCall } from '../../data/useCall.ts'
import { useLines } from './useLines.ts'
import { useMute } from './useMute.ts'

export interface ChatOptions {
  /** What the viewer's rights in the room depend on, such as whether its duel is over. */
  version?: string
  /** What else can tell of a change in them. */
  live?: Source[]
}

export type ChatState = NonNullable<ReturnType<typeof useChat>>

/**
 * A room as the viewer may use it, for `ChatLines` and `Composer`. Null until that is known, and on
 * a server with no chat.
 */
export function useChat(room: Room | null, { version, live = [] }: ChatOptions = {}) {
  const player = usePlayer()
  const viewer = `${player?.id} ${player?.kind}`
  const { data: rights, mutate: askAgain } = useCall(
    'GET /api/chat/:room/rights',
    room && player !== undefined ? { params: { room } } : null,
    { live: room ? [`chat:${room}`, ...live] : [], version: `${viewer} ${version}` },
  )
  // Or the room would blink out, with the focus, each time that `version` changes.
  const known = useLastKnown(rights, `${room} ${viewer}`)
  const mute = useMute(known?.thread ?? '')
  const blocked = useBlocks().players?.map(({ id }) => id)
  const open = known && !known.cannotRead && !mute.muted
  const talk = useLines(open ? room : null, `${viewer} ${blocked?.join() ?? ''}`)
  if (!room || !known || known.cannotRead?.code === 'chat.off') return null
  return { room, ...known, ...mute, ...talk, askAgain }
}

/** The latest value that there has been for this subject. */
function useLastKnown<Value>(value: Value | undefined, subject: string) {
  const [last, setLast] = useState({ value, subject })
  if (value && (value !== last.value || subject !== last.subject)) setLast({ value, subject })
  return value ?? (last.subject === subject ? last.value : undefined)
}
