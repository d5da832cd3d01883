import { type ReactNode, useEffect, useRef, useState } from 'react'
import { server } from '../data/server.ts'
import { Button } from './Button.tsx'
import { FormDialog } from './FormDialog.tsx'

const SLOW_MS = 1000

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
  /** `signal` aborts when the player leaves the dialog, and nothing may be sent after that. */
  onConfirm(signal: AbortSignal): Promise<unknown>
  onClose?(): unknown
  /** What it would cost. */
  children: ReactNode
}

/** A button for what cannot be undone. */
export function Confirm(props: ConfirmProps) {
  const { verb, question, no = 'Go back', yes = verb, look = 'danger small', label } = props
  const [asking, setAsking] = useState(false)
  const attempt = useRef<AbortController>(null)
  const [waiting, setWaiting] = useState(false)
  useEffect(() => () => attempt.current?.abort(), [])

  async function confirm() {
    attempt.current = new AbortController()
    const { signal } = attempt.current
    // What goes into a dead line cannot be called back, and would arrive when the line mends.
    const slow = setTimeout(() => setWaiting(true), SLOW_MS)
    await server.sendUntilAnswered('time', {}, signal).finally(() => {
      clearTimeout(slow)
      setWaiting(false)
    })
    await props.onConfirm(signal)
  }
  function close() {
    attempt.current?.abort()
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
          onSubmit={confirm}
          onClose={close}
        >
          <p>{props.children}</p>
          {waiting && (
            <p className="notice" role="status">
              Waiting for the connection. Nothing is sent if you choose “{no}”.
            </p>
          )}
        </FormDialog>
      )}
    </>
  )
}
