import type { Player } from '@wandplay/protocol'
import { useState } from 'react'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { refresh } from '../../data/useCall.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { submitting } from '../../ui/forms.ts'
import { KnownUsername, PasswordField } from './fields.tsx'

export function ChangePassword({ name }: Player) {
  const { act, busy, failure } = useAct()
  const [changes, setChanges] = useState(0)
  const change = submitting((typed) =>
    act(async () => {
      const body = { current: typed('current'), password: typed('password') }
      await server.call('PUT /api/me/password', { body })
      setChanges(changes + 1)
      refresh('GET /api/me/tokens')
    }),
  )
  return (
    <form method="post" onSubmit={change}>
      <h2>Password</h2>
      <KnownUsername name={name} />
      {/* A password manager offers to save once the filled fields are gone. */}
      <PasswordField key={`current ${changes}`} label="Current password" name="current" />
      <PasswordField key={`new ${changes}`} label="New password" fresh />
      <Failure message={failure} />
      <Button type="submit" look="" off={busy}>
        Change password
      </Button>
      <p role="status" className="good">
        {changes > 0 &&
          !busy &&
          !failure &&
          'Password changed. Your other devices are signed out, and your API tokens revoked.'}
      </p>
    </form>
  )
}
