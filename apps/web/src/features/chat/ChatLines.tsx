import { usePlayer } from '../../data/identity.ts'
import { Failure } from '../../ui/Failure.tsx'
import { Line } from './Line.tsx'
import { Scroll } from './Scroll.tsx'
import type { ChatState } from './useChat.ts'

/** A room's lines. */
export function ChatLines({ chat: { lines, latest, failure, showEarlier } }: { chat: ChatState }) {
  const own = latest?.author.id === usePlayer()?.id && latest
  if (!lines) return <Failure message={failure} />
  return (
    <Scroll own={own} showEarlier={showEarlier}>
      {lines.map((line) => (
        <Line key={line.id} line={line} />
      ))}
    </Scroll>
  )
}
