import type { Player } from '@wandplay/protocol'
import { useState } from 'react'
import { server } from '../../data/server.ts'
import { Button } from '../../ui/Button.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { KnownUsername, PasswordField } from './fields.tsx'
import { CodeToKeep } from './RecoveryCode.tsx'

export function ReplaceCode({ name }: Player) {
  const [asking, setAsking] = useState(false)
  const [recoveryCode, setRecoveryCode] = useState<string | null>(null)

  async function replace(password: string) {
    // If the answer is lost, the code on show may be spent all the same.
    setRecoveryCode(null)
    const made = await server.call('POST /api/me/recovery-code', { body: { password } })
    setRecoveryCode(made.recoveryCode)
  }

  return (
    <section>
      <h2>Recovery code</h2>
      <p role="status" className={recoveryCode ? undefined : 'soft'}>
        {recoveryCode
          ? 'Keep this code. It is shown only this once, and the old one is spent.'
          : 'Your way back in if you forget your password. If you have lost it, make another.'}
      </p>
      {recoveryCode && <CodeToKeep issued={{ name, recoveryCode }} />}
      <Button
        look={recoveryCode ? 'quiet' : ''}
        aria-haspopup="dialog"
        onClick={() => setAsking(true)}
      >
        Make a new code
      </Button>
      {asking && (
        <FormDialog
          title="Make a new code?"
          verb="Replace the code"
          onSubmit={(typed) => replace(typed('password'))}
          onClose={() => setAsking(false)}
        >
          <p>Your old recovery code stops working.</p>
          <KnownUsername name={name} />
          <PasswordField label="Password" />
        </FormDialog>
      )}
    </section>
  )
}
