import type { Room } from '@wandplay/protocol'
import clsx from 'clsx'
import { useRef } from 'react'
import { Button } from '../../ui/Button.tsx'
import styles from './Chat.module.css'
import { ChatLines } from './ChatLines.tsx'
import { Composer } from './Composer.tsx'
import { Glimpse } from './Glimpse.tsx'
import { type ChatOptions, type ChatState, useChat } from './useChat.ts'

interface PanelProps {
  title: string
  /** The composer's placeholder. */
  hint?: string
  /** Whether a new line shows over the header for a moment, while the room is out of sight. */
  glimpses?: boolean
}

export function ChatPanel({ chat, title, hint, glimpses }: PanelProps & { chat: ChatState }) {
  const { muted, setMuted, cannotRead, latest } = chat
  const panel = useRef<HTMLElement>(null)
  return (
    <section ref={panel} className={clsx('panel', styles.chat)} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {muted && <i className="soft">muted</i>}
        {!cannotRead && (
          <Button look="quiet small" className={styles.mute} onClick={() => setMuted(!muted)}>
            {muted ? 'Unmute' : 'Mute'}
          </Button>
        )}
      </header>
      {!muted && (
        <>
          <ChatLines chat={chat} />
          <Composer chat={chat} hint={hint} />
        </>
      )}
      {glimpses && latest && <Glimpse key={latest.id} line={latest} panel={panel} />}
    </section>
  )
}

/** One room, whole. It follows the room by itself, and shows nothing on a server with no chat. */
export function Chat({ room, version, live, ...panel }: PanelProps & ChatOptions & { room: Room }) {
  const chat = useChat(room, { version, live })
  return chat && <ChatPanel chat={chat} {...panel} />
}
