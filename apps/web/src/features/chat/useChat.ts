import type { Source } from '@wandplay/client'
import type { Room } from '@wandplay/protocol'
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
  const {
    data: rights,
    error,
    mutate: askAgain,
  } = useCall(
    'GET /api/chat/:room/rights',
    room && player !== undefined ? { params: { room } } : null,
    {
      live: room ? [`chat:${room}`, ...live] : [],
      version: `${viewer} ${version}`,
      // Or the room would blink out, and take the focus with it, as a duel ends or the next begins.
      keepPreviousData: true,
    },
  )
  const thread = rights?.thread ?? ''
  const mute = useMute(thread)
  const blocked = useBlocks().players?.map(({ id }) => id) ?? []
  const gone = error?.retryable === false || rights?.cannotRead?.code === 'chat.off'
  const open = rights && !rights.cannotRead && !mute.muted && !gone
  const talk = useLines(open ? room : null, thread, `${viewer} ${blocked}`)
  return room && rights && !gone ? { room, ...rights, ...mute, ...talk, askAgain } : null
}
