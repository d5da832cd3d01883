import { capitalised, spelledOut } from '@wandplay/rules'

/** As much of JSON Schema as the handbook's forms use. */
export interface Schema {
  type?: string
  title?: string
  description?: string
  default?: unknown
  enum?: readonly (string | number)[]
  /** What to call each of `enum`, where its name will not do. */
  enumTitles?: readonly string[]
  /** The first is what a form starts with, where that is not the default. */
  examples?: readonly unknown[]
  format?: string
  readOnly?: boolean
  anyOf?: readonly Schema[]
  properties?: Record<string, Schema>
  required?: readonly string[]
  items?: Schema
  minimum?: number
  maximum?: number
  maxItems?: number
  maxLength?: number
}

export const asSchema = (published: unknown) => published as Schema

export const fieldsIn = (value: unknown) =>
  (typeof value === 'object' && value !== null ? value : {}) as Record<string, unknown>

export const labelOf = (name: string | number) => capitalised(spelledOut(String(name)))

/** A schema without its "or null", and whether it had one. */
export function unwrap({ anyOf = [], ...outer }: Schema): { schema: Schema; nullable: boolean } {
  const inner = anyOf.find(({ type }) => type !== 'null')
  return { schema: { ...inner, ...outer }, nullable: anyOf.some(({ type }) => type === 'null') }
}

/** What a new list item or form starts as: its defaults, and the least that each field requires. */
export function blankOf(wrapped: Schema): unknown {
  const { schema } = unwrap(wrapped)
  if (schema.examples) return schema.examples[0]
  if (schema.default !== undefined && schema.default !== null) return schema.default
  if (schema.enum) return schema.enum[0]
  if (schema.type === 'array') return []
  if (schema.type === 'boolean') return false
  if (schema.type === 'string') return ''
  if (schema.type !== 'object') return Math.max(schema.minimum ?? 0, 0)
  const required = Object.entries(schema.properties ?? {}).filter(
    ([key, field]) => schema.required?.includes(key) || field.examples,
  )
  return Object.fromEntries(required.map(([key, field]) => [key, blankOf(field)]))
}
