import { useEffect, useRef } from 'react'
import { usePlayer } from '../../data/identity.ts'
import { useAct } from '../../data/useAct.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import styles from './Chat.module.css'
import { Line } from './Line.tsx'
import type { ChatState } from './useChat.ts'

/** A room's lines, which keep to the newest unless the reader has scrolled back. */
export function ChatLines({ chat: { lines, latest, failure, showEarlier } }: { chat: ChatState }) {
  const { act, busy } = useAct()
  const scroller = useRef<HTMLDivElement>(null)
  const own = latest?.author.id === usePlayer()?.id && latest
  useEffect(() => {
    if (own) scroller.current?.scrollTo({ top: 0 })
  }, [own])

  if (!lines) return <Failure message={failure} />
  return (
    <div ref={scroller} className={styles.lines} tabIndex={lines.length > 0 ? 0 : undefined}>
      <ol aria-label="Lines" aria-live={busy ? 'off' : 'polite'}>
        {lines.map((line) => (
          <Line key={line.id} line={line} />
        ))}
      </ol>
      {showEarlier && (
        <Button look="quiet small" off={busy} onClick={() => act(showEarlier)}>
          Earlier lines
        </Button>
      )}
    </div>
  )
}
