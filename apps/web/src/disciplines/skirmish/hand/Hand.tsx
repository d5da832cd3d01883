import type { View } from '@wandplay/protocol'
import { createContext, type ReactNode, useId } from 'react'
import type { MovesProps } from '../../../match/screen.ts'
import { listNames } from '../../../match/seats.ts'
import { Button } from '../../../ui/Button.tsx'
import { useKeys } from '../../../ui/useKeys.ts'
import styles from './Hand.module.css'
import { isSameMove, Locked } from './Locked.tsx'

/** Whether the seat may still choose this round. */
export const isOpen = ({ view, pending }: Pick<MovesProps, 'view' | 'pending'>) =>
  (view.move ?? pending ?? null) === null && view.choices.length > 0

/** Cards and pickers inside a `Hand` shut by themselves once the move is locked. */
export const HandIsOpen = createContext(true)

interface HandProps<V extends View> extends MovesProps<V> {
  /** What is asked of the player, or what the move as it stands would do. */
  prompt: ReactNode
  /** What "Lock in" sends; null while it is incomplete. Leave it out if the cards play at once. */
  move?: V['choices'][number] | null
  /** Why `move` cannot be sent. It takes the prompt's place. */
  objection?: string | null | undefined
  /** The button's word. */
  verb?: string
  children: ReactNode
}

function waitingFor({ view, seat, names }: Pick<MovesProps, 'view' | 'seat' | 'names'>) {
  const others = view.awaited.filter((other) => other !== seat)
  if (others.length === 0) return ''
  return `Waiting for ${others.length > 2 ? `${others.length} duelists` : listNames(names, others)}.`
}

/** The frame of a player's controls: the discipline's own, over a prompt and "Lock in" (Enter). */
export function Hand<V extends View>(props: HandProps<V>) {
  const { view, pending, prompt, move, objection, verb = 'Lock in', onMove, children } = props
  const open = isOpen(props)
  const sent = view.move ?? pending ?? null
  const locked = sent !== null
  const ready = open && move !== null && move !== undefined && !objection
  const lock = ready ? () => onMove(move) : undefined
  const said = useId()
  useKeys({ Enter: lock })
  return (
    <form
      className={styles.hand}
      aria-label="Your moves"
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        lock?.()
      }}
    >
      {locked && !isSameMove(sent, move) ? (
        <Locked {...props} move={sent} />
      ) : (
        <HandIsOpen value={open}>{children}</HandIsOpen>
      )}
      <div className={styles.bar}>
        <div
          id={said}
          className={open && objection ? styles.objection : styles.prompt}
          aria-live="polite"
        >
          {open ? objection || prompt : `${locked ? 'Locked in. ' : ''}${waitingFor(props)}`}
        </div>
        {move !== undefined && (
          <Button
            type="submit"
            look="primary"
            off={!ready}
            aria-describedby={said}
            aria-keyshortcuts="Enter"
          >
            {verb}
          </Button>
        )}
      </div>
    </form>
  )
}
