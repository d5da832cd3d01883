import { Link } from 'wouter'
import type { Typed } from '../app/forms.ts'
import { server } from '../app/server.ts'
import { identityChanged, usePlayer } from '../player/identity.ts'
import { PasswordField, UsernameField } from './fields.tsx'
import { entrancePath } from './paths.ts'
import { Register } from './Register.tsx'
import { useOnward } from './useOnward.ts'

export default function SignInPage() {
  const player = usePlayer()
  const { next, goOn } = useOnward()

  async function signIn(typed: Typed) {
    await server.account.signIn(typed('name'), typed('password'))
    await identityChanged()
    goOn()
  }

  return (
    <Register
      title="Welcome back"
      lead={
        player?.kind === 'guest'
          ? `Signing in leaves your duels as ${player.name} behind. Sign up to keep them.`
          : 'Your wand is where you left it.'
      }
      verb="Sign in"
      onSubmit={signIn}
      footer={
        <>
          <p>
            New here? <Link href={entrancePath('signup', next)}>Sign up</Link>
          </p>
          <p>
            <Link href={entrancePath('recover', next)}>Forgot your password?</Link>
          </p>
        </>
      }
    >
      <UsernameField />
      <PasswordField label="Password" />
    </Register>
  )
}
