import { type ReactNode, useState } from 'react'
import { Action } from './Action.tsx'
import { Dialog, DialogButtons } from './Dialog.tsx'
import { Failure } from './Failure.tsx'
import { useAct } from './useAct.ts'

interface ConfirmProps {
  verb: string
  question: string
  look?: string
  tone?: 'danger' | 'primary'
  /** For a screen reader, where several share a verb. */
  label?: string
  deed(): Promise<unknown>
  /** What it would cost. */
  children: ReactNode
}

/** A button for what cannot be undone. */
export function Confirm(props: ConfirmProps) {
  const { verb, question, look = 'small', tone = 'danger', label, deed, children } = props
  const [asking, setAsking] = useState(false)
  const { act, busy, failure } = useAct()
  const close = () => setAsking(false)
  return (
    <>
      <Action
        look={`${tone} ${look}`}
        aria-label={label}
        aria-haspopup="dialog"
        onClick={() => setAsking(true)}
      >
        {verb}
      </Action>
      {asking && (
        <Dialog title={question} onClose={close}>
          <p>{children}</p>
          <Failure message={failure} />
          <DialogButtons>
            <Action look="" onClick={close}>
              Cancel
            </Action>
            <Action look={tone} off={busy} onClick={() => act(() => deed().then(close))}>
              {verb}
            </Action>
          </DialogButtons>
        </Dialog>
      )}
    </>
  )
}
