import { type ReactNode, useState } from 'react'
import { Button } from './Button.tsx'
import { FormDialog } from './FormDialog.tsx'

interface ConfirmProps {
  verb: string
  question: string
  /** The dialog's way out, which has the focus, and its way on. */
  no?: string
  yes?: string
  /** The button's. If it is "primary", the dialog too treats the act as no loss. */
  look?: string
  /** For a screen reader, where several share a verb. */
  label?: string
  onConfirm(): Promise<unknown>
  onClose?(): unknown
  /** What it would cost. */
  children: ReactNode
}

/** A button for what cannot be undone. */
export function Confirm(props: ConfirmProps) {
  const { verb, question, no = 'Go back', yes = verb, look = 'danger small', label } = props
  const [asking, setAsking] = useState(false)
  function close() {
    setAsking(false)
    props.onClose?.()
  }
  return (
    <>
      <Button look={look} aria-label={label} aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {verb}
      </Button>
      {asking && (
        <FormDialog
          title={question}
          cancel={no}
          verb={yes}
          danger={look !== 'primary'}
          onSubmit={props.onConfirm}
          onClose={close}
        >
          <p>{props.children}</p>
        </FormDialog>
      )}
    </>
  )
}
