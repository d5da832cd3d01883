// As much of OpenAPI as the server's document uses.

export interface Schema {
  $ref?: string
  type?: string | string[]
  format?: string
  description?: string
  default?: unknown
  enum?: unknown[]
  const?: unknown
  anyOf?: Schema[]
  oneOf?: Schema[]
  properties?: Record<string, Schema>
  required?: string[]
  additionalProperties?: Schema | boolean
  items?: Schema | boolean
  prefixItems?: Schema[]
  minimum?: number
  maximum?: number
  minLength?: number
  maxLength?: number
  maxItems?: number
}

export type Components = Record<string, Schema>
export interface Payload {
  content: Record<string, { schema: Schema }>
}

interface Operation {
  summary?: string
  description?: string
  tags: string[]
  security: Record<string, unknown>[]
  parameters?: {
    name: string
    in: string
    required: boolean
    description?: string
    schema: Schema
  }[]
  requestBody?: Payload
  responses: Record<string, Payload>
}

export interface OpenApi {
  info: { description: string }
  tags: { name: string; description: string }[]
  paths: Record<string, Record<string, Operation>>
  components: { schemas: Components }
}

export type Call = Operation & { method: string; path: string }

export const callsIn = ({ paths }: OpenApi): Call[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, call]) => ({
      ...call,
      path,
      method: method.toUpperCase(),
    })),
  )

/** A call's query, as though it were an object. */
export function queryOf({ parameters = [] }: Call): Schema {
  const query = parameters.filter((parameter) => parameter.in === 'query')
  return {
    properties: Object.fromEntries(
      query.map(({ name, description, schema }) => [name, { ...schema, description }]),
    ),
    required: query.filter(({ required }) => required).map(({ name }) => name),
  }
}

const literal = (value: unknown) => `\`${JSON.stringify(value)}\``
const nameOf = ($ref: string) => $ref.slice($ref.lastIndexOf('/') + 1)
const asSchema = (part: Schema | boolean | undefined) =>
  typeof part === 'object' ? part : undefined
const itemOf = ({ prefixItems, items }: Schema) => prefixItems?.[0] ?? asSchema(items)

/** A schema's type in a few words of `Prose`, such as "list of Player or null". */
export function typeOf(schema: Schema, components: Components): string {
  const inner = (part: Schema) => typeOf(part, components)
  if (schema.$ref) {
    const named = components[nameOf(schema.$ref)]
    return named?.enum ? inner(named) : nameOf(schema.$ref)
  }
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined)
  if (values) return values.map(literal).join(', ')
  const options = schema.anyOf ?? schema.oneOf
  if (options) return [...new Set(options.map(inner))].join(' or ')
  const [item, entry] = [itemOf(schema), asSchema(schema.additionalProperties)]
  if (item) return `list of ${inner(item).replace(/.* or .*/, '($&)')}`
  if (entry && !schema.properties) return `map of ${inner(entry)}`
  return schema.format ?? [schema.type ?? 'any'].flat().join(' or ')
}

/** The objects that a value may be or hold, whose fields are worth unfolding. */
export function objectsIn(schema: Schema | undefined, components: Components): Schema[] {
  if (!schema) return []
  if (schema.properties) return Object.keys(schema.properties).length > 0 ? [schema] : []
  const parts = schema.$ref
    ? [components[nameOf(schema.$ref)]]
    : (schema.anyOf ?? schema.oneOf ?? [itemOf(schema) ?? asSchema(schema.additionalProperties)])
  return parts.flatMap((part) => objectsIn(part, components))
}

/** The components that a value is any one of, such as each discipline's move. */
export function variantsOf(schema: Schema): string[] {
  const options = schema.anyOf ?? []
  const named = options.flatMap(({ $ref }) => $ref ?? [])
  if (named.length > 1) return named.map(nameOf)
  return [...options, itemOf(schema)].flatMap((part) => (part ? variantsOf(part) : []))
}

function span(low: number | undefined, high: number | undefined, unit = '') {
  if (high === undefined) return low === undefined ? [] : [`from ${low}${unit}`]
  return [`${low === undefined ? 'up' : low} to ${high}${unit}`]
}

export const limitsOf = (schema: Schema) => [
  ...span(schema.minimum, schema.maximum),
  ...span(schema.minLength, schema.maxLength, ' characters'),
  ...span(undefined, schema.maxItems, ' items'),
  ...('default' in schema ? [`default ${literal(schema.default)}`] : []),
]
