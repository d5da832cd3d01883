import type { ReactNode } from 'react'
import { useAct } from '../data/useAct.ts'
import { Dialog, DialogButtons } from './Dialog.tsx'
import { Failure } from './Failure.tsx'

interface ConfirmDialogProps {
  title: string
  /** The safe way out, which has the focus. */
  keep: string
  verb: string
  /** The deed is the way on, and no loss. */
  welcome?: boolean
  deed(): Promise<unknown>
  onClose(): unknown
  /** What it would cost. */
  children: ReactNode
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog(props: ConfirmDialogProps) {
  const { title, keep, verb, welcome, deed, onClose, children } = props
  const { act, busy, failure } = useAct()
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Failure message={failure} />
      <DialogButtons>
        <button type="button" className={welcome ? 'button' : 'button primary'} onClick={onClose}>
          {keep}
        </button>
        <button
          type="button"
          className={welcome ? 'button primary' : 'button danger'}
          aria-disabled={busy}
          onClick={() => act(() => deed().then(onClose))}
        >
          {verb}
        </button>
      </DialogButtons>
    </Dialog>
  )
}
