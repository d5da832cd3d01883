import clsx from 'clsx'
import { type ReactNode, useEffect, useRef } from 'react'
import { useAct } from '../../data/useAct.ts'
import { Button } from '../../ui/Button.tsx'
import styles from './Chat.module.css'

interface ScrollProps {
  /** The reader's own latest line. A new one brings them back to the end. */
  own: unknown
  showEarlier: (() => Promise<unknown>) | undefined
  className?: string | undefined
  /** Items of a list. */
  children: ReactNode[]
}

/** Lines that keep to the newest unless the reader has scrolled back. */
export function Scroll({ own, showEarlier, className, children }: ScrollProps) {
  const { act, busy } = useAct()
  const scroller = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (own) scroller.current?.scrollTo({ top: 0 })
  }, [own])

  return (
    <div
      ref={scroller}
      className={clsx(styles.lines, className)}
      tabIndex={children.length > 0 ? 0 : undefined}
    >
      <ol aria-label="Lines" aria-live={busy ? 'off' : 'polite'}>
        {children}
      </ol>
      {showEarlier && (
        <Button look="quiet small" off={busy} onClick={() => act(showEarlier)}>
          Earlier lines
        </Button>
      )}
    </div>
  )
}
