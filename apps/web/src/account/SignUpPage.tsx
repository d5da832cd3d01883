import { useState } from 'react'
import { Link } from 'wouter'
import type { Typed } from '../app/forms.ts'
import { DeadEnd } from '../app/Interlude.tsx'
import { server } from '../app/server.ts'
import { identityChanged, usePlayer } from '../player/identity.ts'
import { PasswordField, UsernameField } from './fields.tsx'
import { entrancePath } from './paths.ts'
import { type Issued, RecoveryCode } from './RecoveryCode.tsx'
import { Register } from './Register.tsx'
import { useOnward } from './useOnward.ts'

export default function SignUpPage() {
  const player = usePlayer()
  const { next, queueing, goOn } = useOnward()
  const [issued, setIssued] = useState<Issued | null>(null)

  async function signUp(typed: Typed) {
    const { name, recoveryCode } = await server.account.signUp(typed('name'), typed('password'))
    setIssued({ name, recoveryCode })
    await identityChanged()
  }

  if (issued) return <RecoveryCode issued={issued} lead={`Welcome to the hall, ${issued.name}.`} />
  if (player?.kind === 'account') {
    return (
      <DeadEnd title="Already enrolled" message={`You are signed in as ${player.name}.`}>
        <button type="button" className="button primary" onClick={goOn}>
          Carry on
        </button>
      </DeadEnd>
    )
  }
  const why = queueing ? 'Rated duels need an account.' : 'Earn a rating and a dueling rank.'
  return (
    <Register
      title="Join the academy"
      lead={`${why} No email is asked${player ? ', and your duels so far stay yours' : ''}.`}
      verb="Sign up"
      onSubmit={signUp}
      footer={
        <p>
          Already enrolled? <Link href={entrancePath('signin', next)}>Sign in</Link>
        </p>
      }
    >
      <UsernameField placeholder="As the ladder will show it" defaultValue={player?.name} />
      <PasswordField label="Password" fresh />
    </Register>
  )
}
