import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { useKeys } from '../ui/useKeys.ts'
import styles from './CardButton.module.css'

interface CardButtonProps extends ComponentProps<'button'> {
  hotkey: string | undefined
  chosen: boolean | undefined
  /** Hatched, as a move that would come to nothing. */
  barred: boolean
  /** Left out, the card cannot be chosen now. */
  onChoose: (() => void) | undefined
}

/** A card in a player's hand, in the colour of `--hue`. */
export function CardButton({
  hotkey,
  chosen,
  barred,
  onChoose,
  className,
  ...button
}: CardButtonProps) {
  useKeys(hotkey ? { [hotkey]: onChoose } : {})
  return (
    // Never `disabled`, which would drop the keyboard's focus each time a move locks.
    <button
      type="button"
      className={clsx(styles.card, chosen && styles.chosen, barred && styles.barred, className)}
      aria-disabled={!onChoose}
      aria-keyshortcuts={hotkey}
      onClick={onChoose}
      {...button}
    />
  )
}

/** Shown where there is room, and likely a keyboard. */
export const Hotkey = ({ name, className }: { name: string; className?: string }) => (
  <span className={clsx(styles.key, className)} aria-hidden="true">
    <kbd>{name}</kbd>
  </span>
)
