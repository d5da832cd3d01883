import { MIN_PASSWORD_LENGTH } from '@wandplay/protocol'
import { type ComponentProps, useId, useState } from 'react'
import { Button } from '../../ui/Button.tsx'
import { NameField } from '../../ui/NameField.tsx'
import styles from './AuthForm.module.css'

/** With no limit of its own, since a name can be typed longer than it is spelt. */
export const UsernameField = (input: ComponentProps<'input'>) => (
  <NameField
    label="Name"
    autoComplete="username"
    autoCapitalize="none"
    maxLength={undefined}
    required
    {...input}
  />
)

/** Tells a password manager whose password a form is about. */
export const KnownUsername = ({ name }: { name: string }) => (
  <input hidden readOnly name="name" autoComplete="username" value={name} />
)

interface PasswordFieldProps {
  label: string
  name?: string
  /** Being chosen, not recalled. */
  fresh?: boolean
}

export function PasswordField({ label, name = 'password', fresh }: PasswordFieldProps) {
  const id = useId()
  const [shown, setShown] = useState(false)
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className={styles.password}>
        <input
          id={id}
          name={name}
          type={shown ? 'text' : 'password'}
          autoComplete={fresh ? 'new-password' : 'current-password'}
          autoCapitalize="none"
          spellCheck={false}
          required
          minLength={fresh ? MIN_PASSWORD_LENGTH : undefined}
          aria-describedby={fresh ? `${id}-hint` : undefined}
        />
        <Button look="quiet small" aria-controls={id} onClick={() => setShown(!shown)}>
          {shown ? 'Hide' : 'Show'}
        </Button>
      </div>
      {fresh && <small id={`${id}-hint`}>At least {MIN_PASSWORD_LENGTH} characters.</small>}
    </div>
  )
}
