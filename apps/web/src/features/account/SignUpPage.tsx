import { MAX_NAME_LENGTH } from '@wandplay/protocol'
import { useState } from 'react'
import { Link } from 'wouter'
import { identityChanged, usePlayer } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import { useCall } from '../../data/useCall.ts'
import { Button } from '../../ui/Button.tsx'
import { Field } from '../../ui/Field.tsx'
import type { Typed } from '../../ui/forms.ts'
import { DeadEnd } from '../../ui/Placeholder.tsx'
import { AuthForm } from './AuthForm.tsx'
import { PasswordField, UsernameField } from './fields.tsx'
import { useInvitation } from './invitation.ts'
import { type Issued, RecoveryCode } from './RecoveryCode.tsx'
import { useReturnPath } from './useReturnPath.ts'

export default function SignUpPage() {
  const player = usePlayer()
  const { next, queueing, goOn } = useReturnPath()
  const club = useCall('GET /api/club', {}).data
  const invitation = useInvitation()
  const [issued, setIssued] = useState<Issued | null>(null)

  async function signUp(typed: Typed) {
    const body = {
      name: typed('name'),
      password: typed('password'),
      invitation: typed('invitation') || invitation,
    }
    const { name, recoveryCode } = await server.enter('POST /api/accounts', { body })
    setIssued({ name, recoveryCode })
    await identityChanged()
  }

  if (issued) return <RecoveryCode issued={issued} lead={`Welcome to the hall, ${issued.name}.`} />
  if (player?.kind === 'account') {
    return (
      <DeadEnd title="Already enrolled" message={`You are signed in as ${player.name}.`}>
        <Button look="primary" onClick={goOn}>
          Carry on
        </Button>
      </DeadEnd>
    )
  }
  const why = queueing ? 'Rated duels need an account.' : 'Earn a rating and a dueling rank.'
  return (
    <AuthForm
      title={`Join ${club?.name ?? 'the academy'}`}
      lead={`${why} No email is asked${player ? ', and your duels so far stay yours' : ''}.`}
      verb="Sign up"
      onSubmit={signUp}
      footer={
        <p>
          Already enrolled? <Link href={entrancePath('signin', next)}>Sign in</Link>
        </p>
      }
    >
      <UsernameField
        placeholder="As the ladder will show it"
        defaultValue={player?.name}
        maxLength={MAX_NAME_LENGTH}
      />
      <PasswordField label="Password" fresh />
      {club?.byInvitation && (
        <Field
          key={invitation}
          label="Invitation"
          name="invitation"
          hint={invitation ? undefined : 'This club takes members by invitation. Paste its link.'}
          defaultValue={invitation}
          required
          maxLength={400}
          autoComplete="off"
        />
      )}
    </AuthForm>
  )
}
