import { useState } from 'react'
import { Link } from 'wouter'
import type { Typed } from '../app/forms.ts'
import { server } from '../app/server.ts'
import { identityChanged } from '../player/identity.ts'
import { PasswordField, UsernameField } from './fields.tsx'
import { entrancePath } from './paths.ts'
import { type Issued, RecoveryCode } from './RecoveryCode.tsx'
import { Register } from './Register.tsx'
import { useOnward } from './useOnward.ts'

export default function RecoverPage() {
  const { next } = useOnward()
  const [issued, setIssued] = useState<Issued | null>(null)

  async function recover(typed: Typed) {
    const account = await server.account.recover(typed('name'), typed('code'), typed('password'))
    setIssued({ name: account.name, recoveryCode: account.recoveryCode })
    await identityChanged()
  }

  if (issued) {
    return <RecoveryCode issued={issued} lead="Your new password is set. The old code is spent." />
  }
  return (
    <Register
      title="Recover your account"
      lead="Use the code that you were given when you signed up. Every other device is signed out."
      verb="Set the password"
      onSubmit={recover}
      footer={
        <p>
          Remembered it? <Link href={entrancePath('signin', next)}>Sign in</Link>
        </p>
      }
    >
      <UsernameField />
      <label className="field">
        <span>Recovery code</span>
        <input name="code" autoComplete="one-time-code" spellCheck={false} required />
      </label>
      <PasswordField label="New password" fresh />
    </Register>
  )
}
