import { MAX_NAME_LENGTH } from '@wandplay/protocol'
import type { ComponentProps } from 'react'

export function NameField({ label, ...input }: { label: string } & ComponentProps<'input'>) {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        name="name"
        maxLength={MAX_NAME_LENGTH}
        autoComplete="nickname"
        spellCheck={false}
        {...input}
      />
    </label>
  )
}

/** What was typed in a form's name field, or undefined if it was left blank. */
export const nameIn = (form: HTMLFormElement) =>
  String(new FormData(form).get('name') ?? '').trim() || undefined
