import { Link } from 'wouter'
import { identityChanged } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import type { Typed } from '../../ui/forms.ts'
import { AuthForm } from './AuthForm.tsx'
import { PasswordField, UsernameField } from './fields.tsx'
import { bringsGuest, GuestBelongings } from './GuestBelongings.tsx'
import { useReturnPath } from './useReturnPath.ts'

export default function SignInPage() {
  const { next, goOn } = useReturnPath()

  async function signIn(typed: Typed) {
    const body = {
      name: typed('name'),
      password: typed('password'),
      bringGuest: bringsGuest(typed),
    }
    await server.enter('POST /api/sessions', { body })
    await identityChanged()
    goOn()
  }

  return (
    <AuthForm
      title="Welcome back"
      lead="Your wand is where you left it."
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
      <GuestBelongings />
    </AuthForm>
  )
}
