import clsx from 'clsx'
import type { ComponentProps, ReactNode } from 'react'

interface FieldProps extends ComponentProps<'input'> {
  label: string
  hint?: string
}

/** An input under its label. The class is the label's. */
export const Field = ({ label, hint, className, ...input }: FieldProps) => (
  <label className={clsx('field', className)}>
    <span>{label}</span>
    <input {...input} />
    {hint && <small>{hint}</small>}
  </label>
)

export const NumberField = (props: FieldProps) => <Field type="number" required {...props} />

interface SelectProps<Option> extends ComponentProps<'select'> {
  label: string
  options: readonly Option[]
  titleOf?(option: Option): ReactNode
}

export function Select<Option extends string | number>(props: SelectProps<Option>) {
  const { label, className, options, titleOf = String, ...select } = props
  return (
    <label className={clsx('field', className)}>
      <span>{label}</span>
      <select {...select}>
        {options.map((option) => (
          <option key={option} value={option}>
            {titleOf(option)}
          </option>
        ))}
      </select>
    </label>
  )
}
