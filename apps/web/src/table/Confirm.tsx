import { type ReactNode, useState } from 'react'
import { Dialog, DialogButtons } from '../app/Dialog.tsx'
import { Failure } from '../app/Failure.tsx'
import { useAct } from '../app/useAct.ts'
import { Action } from './Action.tsx'

interface ConfirmProps {
  verb: string
  question: string
  look?: string
  deed(): Promise<unknown>
  /** What it would cost. */
  children: ReactNode
}

/** A button for what cannot be undone. */
export function Confirm({ verb, question, look = 'small', deed, children }: ConfirmProps) {
  const [asking, setAsking] = useState(false)
  const { act, busy, failure } = useAct()
  const close = () => setAsking(false)
  return (
    <>
      <Action look={`danger ${look}`} aria-haspopup="dialog" onClick={() => setAsking(true)}>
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
            <Action look="danger" off={busy} onClick={() => act(() => deed().then(close))}>
              {verb}
            </Action>
          </DialogButtons>
        </Dialog>
      )}
    </>
  )
}
