import { type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import styles from './Dialog.module.css'

interface DialogProps {
  title: string
  onClose(): void
  children: ReactNode
}

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const heading = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const sheet = dialog.current
    sheet?.showModal()
    // The focus may have scrolled a long one past its title.
    sheet?.scrollTo(0, 0)
    // Closing it, and not only removing it, hands the focus back to where it was.
    return () => sheet?.close()
  }, [])
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={heading}
      onClose={(event) => event.currentTarget.open || onClose()}
    >
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>
  )
}

export const DialogButtons = ({ children }: { children: ReactNode }) => (
  <div className={styles.buttons}>{children}</div>
)
