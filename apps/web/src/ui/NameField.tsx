import { MAX_NAME_LENGTH } from '@wandplay/protocol'
import type { ComponentProps } from 'react'
import { Field } from './Field.tsx'

export function NameField({ label, ...input }: { label: string } & ComponentProps<'input'>) {
  return (
    <Field
      label={label}
      name="name"
      maxLength={MAX_NAME_LENGTH}
      autoComplete="nickname"
      spellCheck={false}
      {...input}
    />
  )
}

/** What was typed in a form's name field, or undefined if it was left blank. */
export const nameIn = (form: HTMLFormElement) =>
  String(new FormData(form).get('name') ?? '').trim() || undefined
