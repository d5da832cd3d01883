import { useState } from 'react'
import { Link } from 'wouter'
import { identityChanged } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import { Field } from '../../ui/Field.tsx'
import type { Typed } from '../../ui/forms.ts'
import { AuthForm } from './AuthForm.tsx'
import { PasswordField, UsernameField } from './fields.tsx'
import { type Issued, RecoveryCode } from './RecoveryCode.tsx'
import { useReturnPath } from './useReturnPath.ts'

export default function RecoverPage() {
  const { next } = useReturnPath()
  const [issued, setIssued] = useState<Issued | null>(null)

  async function recover(typed: Typed) {
    const body = { name: typed('name'), code: typed('code'), password: typed('password') }
    const account = await server.enter('POST /api/recoveries', { body })
    setIssued({ name: account.name, recoveryCode: account.recoveryCode })
    await identityChanged()
  }

  if (issued) {
    return <RecoveryCode issued={issued} lead="Your new password is set. The old code is spent." />
  }
  return (
    <AuthForm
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
      <Field
        label="Recovery code"
        name="code"
        autoComplete="one-time-code"
        spellCheck={false}
        required
      />
      <PasswordField label="New password" fresh />
    </AuthForm>
  )
}
