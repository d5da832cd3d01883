import { type ReactNode, useState } from 'react'
import { Action } from './Action.tsx'
import { ConfirmDialog } from './ConfirmDialog.tsx'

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
        <ConfirmDialog
          title={question}
          keep="Go back"
          verb={verb}
          welcome={tone === 'primary'}
          deed={deed}
          onClose={() => setAsking(false)}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  )
}
