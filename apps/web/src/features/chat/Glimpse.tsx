import type { ChatLine } from '@wandplay/protocol'
import { type RefObject, useEffect, useState } from 'react'
import { usePlayer } from '../../data/identity.ts'
import styles from './Chat.module.css'

const SHOWN_MS = 6000

/** On a phone the room is below the moves, so a new line takes the header's place for a moment. */
export function Glimpse({ line, panel }: { line: ChatLine; panel: RefObject<HTMLElement | null> }) {
  const own = line.author.id === usePlayer()?.id
  const [shown, setShown] = useState(false)
  useEffect(() => {
    setShown((panel.current?.getBoundingClientRect().bottom ?? 0) > innerHeight)
    const timer = setTimeout(() => setShown(false), SHOWN_MS)
    return () => clearTimeout(timer)
  }, [panel])

  if (own || !shown) return null
  return (
    <button
      type="button"
      className={styles.glimpse}
      onClick={() => panel.current?.scrollIntoView({ block: 'end' })}
    >
      <b>
        <bdi>{line.author.name}</bdi>
      </b>{' '}
      <bdi>{line.text}</bdi>
    </button>
  )
}
