import { useState } from 'react'
import { Link } from 'wouter'
import { useLocationProperty } from 'wouter/use-browser-location'
import { identityChanged } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import { Field } from '../../ui/Field.tsx'
import type { Typed } from '../../ui/forms.ts'
import { AuthForm } from './AuthForm.tsx'
import { KnownUsername, PasswordField, UsernameField } from './fields.tsx'
import { bringsGuest, GuestBelongings } from './GuestBelongings.tsx'
import { type Issued, RecoveryCode } from './RecoveryCode.tsx'
import { useReturnPath } from './useReturnPath.ts'

/** The name and code in a link from `wandplay reset`. */
function useResetLink() {
  const fields = new URLSearchParams(useLocationProperty(() => location.hash).slice(1))
  const [name, code] = [fields.get('name'), fields.get('code')]
  return name && code ? { name, code } : null
}

export default function RecoverPage() {
  const { next } = useReturnPath()
  const link = useResetLink()
  const [issued, setIssued] = useState<Issued | null>(null)

  async function recover(typed: Typed) {
    const { name, code } = link ?? { name: typed('name'), code: typed('code') }
    const body = { name, code, password: typed('password'), bringGuest: bringsGuest(typed) }
    const account = await server.enter('POST /api/recoveries', { body })
    setIssued({ name: account.name, recoveryCode: account.recoveryCode })
    await identityChanged()
  }

  if (issued) {
    return <RecoveryCode issued={issued} lead="Your new password is set. The old code is spent." />
  }
  const how = link
    ? `Choose a new password for ${link.name}.`
    : 'Use the recovery code that you were given.'
  return (
    <AuthForm
      title="Recover your account"
      lead={`${how} Every other device is signed out.`}
      verb="Set the password"
      onSubmit={recover}
      footer={
        <>
          <p>
            Remembered it? <Link href={entrancePath('signin', next)}>Sign in</Link>
          </p>
          {!link && <p className="soft">No code? Whoever runs this server can send you a link.</p>}
        </>
      }
    >
      {link ? (
        <KnownUsername name={link.name} />
      ) : (
        <>
          <UsernameField />
          <Field
            label="Recovery code"
            name="code"
            autoComplete="one-time-code"
            spellCheck={false}
            required
          />
        </>
      )}
      <PasswordField label="New password" fresh />
      <GuestBelongings />
    </AuthForm>
  )
}
