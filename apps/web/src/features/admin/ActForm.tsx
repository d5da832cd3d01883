import { type ReactNode, useId, useState } from 'react'
import { useAct } from '../../data/useAct.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { Field } from '../../ui/Field.tsx'
import { submitting, type Typed } from '../../ui/forms.ts'
import styles from './AdminPage.module.css'

interface ActFormProps {
  title: string
  verb: string
  /** Whether the player reads the reason too. */
  told?: boolean
  /** Does the act, and says what was done. */
  perform(typed: Typed, reason: string): Promise<string>
  onDone(): void
  children: ReactNode
}

/** One of an administrator's acts, with the reason that the log will keep. */
export function ActForm({ title, verb, told, perform, onDone, children }: ActFormProps) {
  const heading = useId()
  const { act, busy, failure } = useAct()
  const [done, setDone] = useState('')
  // Keys the reason, so that one act's is never logged for the next.
  const [acts, setActs] = useState(0)
  const submit = submitting((typed) =>
    act(async () => {
      setDone('')
      setDone(await perform(typed, typed('reason')))
      setActs(acts + 1)
      onDone()
    }),
  )
  return (
    <form className={styles.act} aria-labelledby={heading} onSubmit={submit}>
      <h2 id={heading}>{title}</h2>
      {children}
      <Field
        label="Reason"
        key={acts}
        name="reason"
        required
        pattern=".*\S.*"
        placeholder={told ? 'For the log, and they are told it' : 'For the log'}
        autoComplete="off"
      />
      <Failure message={failure} />
      <Button type="submit" look="primary" off={busy}>
        {verb}
      </Button>
      <p role="status" className="good">
        {done}
      </p>
    </form>
  )
}
