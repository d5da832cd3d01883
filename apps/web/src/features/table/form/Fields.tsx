import clsx from 'clsx'
import { Button } from '../../../ui/Button.tsx'
import { Toggle } from '../../../ui/Toggle.tsx'

import styles from './Fields.module.css'
import { blankOf, fieldsIn, labelOf, type Schema, unwrap } from './schema.ts'

// One form for every sheet, interlude and set of rules. The server judges what it makes.

const SHORT_LABEL = 26

interface FieldsProps {
  schema: Schema
  value: unknown
  onChange(value: unknown): void
}

interface FieldProps extends FieldsProps {
  label: string
  /** Empties the field, if it may be empty. */
  clear?: (() => void) | undefined
}

/** The fields of an object. */
export function Fields({ schema, value, onChange }: FieldsProps) {
  const values = fieldsIn(value)
  return (
    <div className={styles.fields}>
      {Object.entries(schema.properties ?? {}).map(([key, wrapped]) => {
        const { schema: field, nullable } = unwrap(wrapped)
        if (field.readOnly) return null
        const set = (next: unknown) => onChange({ ...values, [key]: next })
        const optional = !schema.required?.includes(key) && field.default === undefined
        return (
          <Field
            key={key}
            label={field.title ?? labelOf(key)}
            schema={field}
            value={values[key] === undefined ? field.default : values[key]}
            onChange={set}
            clear={nullable || optional ? () => set(nullable ? null : undefined) : undefined}
          />
        )
      })}
    </div>
  )
}

function Field(props: FieldProps) {
  const { schema, label, value, onChange } = props
  const hint = schema.description && <small>{schema.description}</small>
  if (schema.type === 'object') return <Group {...props} />
  if (schema.type === 'array') return <List {...props} />
  if (schema.type === 'boolean') {
    return (
      <Toggle
        title={label}
        hint={schema.description}
        className={styles.broad}
        checked={value === true}
        onChange={onChange}
      />
    )
  }
  const broad =
    (schema.type === 'string' && !schema.enum) || schema.enumTitles || label.length > SHORT_LABEL
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is one of the two below
    <label className={clsx('field', styles.field, broad && styles.broad)}>
      <span>{label}</span>
      {schema.enum ? <Choice {...props} /> : <Typed {...props} />}
      {hint}
    </label>
  )
}

function Choice({ schema, value, onChange, clear }: FieldProps) {
  const options = schema.enum ?? []
  return (
    <select
      value={String(value ?? '')}
      onChange={({ target }) =>
        target.value ? onChange(options.find((each) => `${each}` === target.value)) : clear?.()
      }
    >
      {clear && <option value="">None</option>}
      {options.map((option, place) => (
        <option key={option} value={option}>
          {schema.enumTitles?.[place] ?? labelOf(option)}
        </option>
      ))}
    </select>
  )
}

function Typed({ schema, value, onChange, clear }: FieldProps) {
  const numeric = schema.type !== 'string'
  return (
    <input
      type={numeric ? 'number' : 'text'}
      value={String(value ?? '')}
      required={!clear}
      placeholder={clear && '–'}
      min={schema.minimum}
      max={schema.maximum}
      maxLength={schema.maxLength}
      step={schema.type === 'number' ? 'any' : undefined}
      onChange={({ target }) => {
        // A required field stays empty while it is retyped, and the browser will not submit it so.
        if (target.value === '') return clear ? clear() : onChange('')
        onChange(numeric ? target.valueAsNumber : target.value)
      }}
    />
  )
}

function Group({ label, clear, ...props }: FieldProps) {
  if (clear && (props.value ?? null) === null) {
    return (
      <div className={styles.whole}>
        <Button onClick={() => props.onChange(blankOf(props.schema))}>Add: {label}</Button>
      </div>
    )
  }
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      <Fields {...props} />
      {clear && (
        <Button look="quiet danger small" onClick={clear}>
          Remove: {label}
        </Button>
      )}
    </fieldset>
  )
}

function List({ schema, label, value, onChange }: FieldProps) {
  const items: unknown[] = Array.isArray(value) ? value : []
  const { schema: item } = unwrap(schema.items ?? {})
  const { maxItems = Number.POSITIVE_INFINITY } = schema

  // A list with just the room for each name once is a set.
  if (item.enum?.length === maxItems && new Set(items).size === items.length) {
    return (
      <fieldset className={styles.group}>
        <legend>{label}</legend>
        <div className={styles.ticks}>
          {item.enum.map((name) => (
            <label key={name}>
              <input
                type="checkbox"
                checked={items.includes(name)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...items, name] : items.filter((was) => was !== name))
                }
              />
              {labelOf(name)}
            </label>
          ))}
        </div>
      </fieldset>
    )
  }

  const unused = item.enum?.find((name) => !items.includes(name))
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      <div className={styles.fields}>
        {items.map((each, index) => {
          const set = (next: unknown) => onChange(items.with(index, next))
          const remove = () => onChange(items.toSpliced(index, 1))
          const field = { schema: item, value: each, onChange: set, clear: remove }
          // biome-ignore lint/suspicious/noArrayIndexKey: an item is known only by its place
          return <Field key={index} label={`${item.title ?? 'No.'} ${index + 1}`} {...field} />
        })}
      </div>
      {items.length < maxItems && (
        <Button
          aria-label={`Add one to ${label}`}
          onClick={() => onChange([...items, unused ?? blankOf(item)])}
        >
          Add one
        </Button>
      )}
    </fieldset>
  )
}
