import type { ReactNode } from 'react'
import { useAct } from '../../../data/useAct.ts'
import { Action } from '../../../ui/Action.tsx'
import { Dialog, DialogButtons } from '../../../ui/Dialog.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import { submitting } from '../../../ui/forms.ts'
import styles from './Referee.module.css'

interface FormDialogProps {
  title: string
  verb: string
  /** Why the form cannot be sent as it stands. */
  objection?: string | null
  deed(): Promise<unknown>
  onClose(): void
  children: ReactNode
}

/** A wide sheet whose buttons, and any refusal, stay in sight while it scrolls. */
export function FormDialog({ title, verb, objection, deed, onClose, children }: FormDialogProps) {
  const { act, busy, failure } = useAct()
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className={styles.sheet}
        onSubmit={submitting(() => objection || act(() => deed().then(onClose)))}
      >
        {children}
        <footer>
          <Failure message={failure} />
          <DialogButtons>
            <p role="status">{objection}</p>
            <Action look="" onClick={onClose}>
              Cancel
            </Action>
            <Action type="submit" look="primary" off={busy || Boolean(objection)}>
              {verb}
            </Action>
          </DialogButtons>
        </footer>
      </form>
    </Dialog>
  )
}
