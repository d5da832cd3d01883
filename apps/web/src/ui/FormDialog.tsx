import type { ReactNode } from 'react'
import { useAct } from '../data/useAct.ts'
import { Button } from './Button.tsx'
import { Dialog, DialogButtons } from './Dialog.tsx'
import { Failure } from './Failure.tsx'
import { submitting, type Typed } from './forms.ts'

export interface FormDialogProps<Result> {
  title: string
  verb: string
  /** The way out. */
  cancel?: string
  /** Something is lost by it, so the way out is the main button. */
  danger?: boolean
  /** Why the form cannot be sent as it stands. */
  objection?: string | null
  className?: string | undefined
  /** Left out, there is only the way out. */
  onSubmit: ((typed: Typed) => Promise<Result>) | undefined
  /** Given what `onSubmit` gave, or nothing if the player left. */
  onClose(result?: Result): unknown
  children: ReactNode
}

/** A dialog that does one thing. It closes when that is done, and says why if it fails. */
export function FormDialog<Result>(props: FormDialogProps<Result>) {
  const { title, verb, cancel = 'Cancel', danger, objection, onSubmit, onClose } = props
  const { act, busy, failure } = useAct()
  const submit = submitting(
    (typed) => objection || (onSubmit && act(async () => onClose(await onSubmit(typed)))),
  )
  return (
    <Dialog title={title} onClose={onClose}>
      <form method="post" className={props.className} onSubmit={submit}>
        {props.children}
        <footer>
          <Failure message={failure} />
          <DialogButtons>
            {objection !== undefined && <p role="status">{objection}</p>}
            <Button look={danger ? 'primary' : ''} onClick={() => onClose()}>
              {cancel}
            </Button>
            {onSubmit && (
              <Button
                type="submit"
                look={danger ? 'danger' : 'primary'}
                off={busy || Boolean(objection)}
              >
                {verb}
              </Button>
            )}
          </DialogButtons>
        </footer>
      </form>
    </Dialog>
  )
}
