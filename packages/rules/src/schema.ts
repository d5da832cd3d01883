import * as z from 'zod'
import { DEFAULT_ROUND_LIMIT, MAX_ROUND_LIMIT } from './round-limit.ts'

// People type scripts by hand, so these read names in any letter case and refuse the rest by name.

const plain = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '')

/** The same for two characters' names that differ only in how they were typed. */
export const nameKey = (name: string) => plain(name.normalize('NFKC'))

export const sameName = (one: string, another: string) => plain(one) === plain(another)

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Quotes someone's input in a message, cut short, with invisible characters spelt out. */
export function quote(input: unknown): string {
  // Never serialised: nesting deep enough would overflow the stack.
  if (Array.isArray(input)) return 'a list'
  if (isRecord(input)) return 'an object'
  const text = (typeof input === 'number' ? `${input}` : JSON.stringify(input)) ?? 'nothing'
  const short = text.length > 40 ? `${text.slice(0, 39)}…` : text
  return short.replace(/(?! )[\p{C}\p{Z}]/gu, (unseen) => {
    const code = unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')
    return `<U+${code}>`
  })
}

/** An object with these fields and no others. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape)
  const listed = known.join(', ') || 'none; send {}'
  const spelling = new Map(known.map((key) => [plain(key), key]))
  const respell = (input: unknown) => {
    if (!isRecord(input) || Object.keys(input).every((key) => known.includes(key))) return input
    const taken = new Set(Object.keys(input))
    const entries = Object.entries(input).map(([key, value]) => {
      const proper = spelling.get(plain(key))
      // A field given twice keeps its second spelling, which is then refused.
      if (proper === undefined || taken.has(proper)) return [key, value]
      taken.add(proper)
      return [proper, value]
    })
    return Object.fromEntries(entries)
  }
  const stray = (key = '') =>
    spelling.has(plain(key))
      ? `${quote(key)} is given twice`
      : `unknown field ${quote(key)}; the fields here are ${listed}`
  const strict = z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? stray(issue.keys[0])
        : `expected an object ${known.length ? `with the fields ${listed}` : 'with no fields'}`,
  })
  return z.preprocess(respell, strict)
}

/** One of these names. `kind` says what they are, as in "a move". */
export function named<const Name extends string>(kind: string, names: readonly Name[]) {
  const spelling = new Map(names.map((name) => [plain(name), name]))
  const choices = names.join(', ')
  return z.preprocess(
    (input) => (typeof input === 'string' ? (spelling.get(plain(input)) ?? input) : input),
    z.enum(names, {
      error: ({ input }) =>
        input === undefined
          ? `missing; use one of ${choices}`
          : `${quote(input)} is not ${kind}; use one of ${choices}`,
    }),
  )
}

export function wholeNumber(min: number, max: number) {
  const error = ({ input }: { input?: unknown }) =>
    `expected a whole number from ${min} to ${max}, not ${quote(input)}`
  return z.int({ error }).min(min, { error }).max(max, { error })
}

/** Zod's own reports every faulty item before it counts them, at some hundred bytes for each. */
const List = z.core.$constructor<z.ZodArray, z.core.$ZodArrayDef & { most: number }>(
  'List',
  (schema, def) => {
    z.ZodArray.init(schema, def)
    const parseAny = schema._zod.parse
    schema._zod.parse = (payload, context) => {
      const { value: given, issues } = payload
      if (!Array.isArray(given)) return parseAny(payload, context)
      if (given.length > def.most) return payload
      const items: unknown[] = []
      for (const [index, value] of given.entries()) {
        const item = def.element._zod.run({ value, issues: [] }, context) as z.core.ParsePayload
        items.push(item.value)
        if (issues.push(...z.core.util.prefixIssues(index, item.issues))) break
      }
      payload.value = items
      return payload
    }
  },
)

/** A list that is counted before it is read, and read only as far as its first fault. */
export function list<Item extends z.ZodType>(
  item: Item,
  most: number,
  tooMany = `can have at most ${most} entries`,
  notAList = 'expected a list',
) {
  const schema = new List({ type: 'array', element: item, most, error: () => notAList })
  return (schema as z.ZodArray<Item>).max(most, { error: tooMany, abort: true })
}

/** A number on a sheet, with the title that a game master's form gives it. */
export const numberField = (title: string, min: number, max: number, usual: number) =>
  wholeNumber(min, max).default(usual).meta({ title })

export const flag = z.boolean({
  error: ({ input }) => `expected true or false, not ${quote(input)}`,
})

/** Text of one line, safe to print in a terminal. */
export const line = (maxLength: number) =>
  z
    .string('expected text in double quotes')
    .trim()
    .min(1, 'cannot be empty')
    .max(maxLength, `can have at most ${maxLength} characters`)
    .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, 'cannot hold control characters')

// Each is left for a discipline to check, and the API's reference lists what it may be.
export const anyRules = z.unknown()
export const anyDuelist = z.unknown()
export const anyDuelists = z.unknown()
export const anyMove = z.unknown()

export const duelistName = line(60).optional()

export const roundLimit = wholeNumber(1, MAX_ROUND_LIMIT).nullable().default(DEFAULT_ROUND_LIMIT)

/** For `superRefine`: refuses a value for the fault that is found in it, if any. */
export const refusing =
  <T>(faultOf: (value: T) => string | null) =>
  (value: T, context: z.RefinementCtx) => {
    const message = faultOf(value)
    if (message) context.addIssue({ code: 'custom', message })
  }

/** For `toJSONSchema`, which drops the default of whatever is preprocessed, as `named` and `fields` are. */
export const keepDefault: NonNullable<z.core.ToJSONSchemaParams['override']> = ({
  zodSchema: { _zod },
  jsonSchema,
}) => {
  if (_zod.def.type === 'default') jsonSchema.default = _zod.def.defaultValue
}

/** The first thing wrong with an input, as "path: cause". */
export function describeIssue(issue: { path: readonly PropertyKey[]; message: string }): string {
  const path = z.core.toDotPath(issue.path)
  return path ? `${path}: ${issue.message}` : issue.message
}

/** Takes apart what `describeIssue` gave. Any other message is all cause. */
export function readIssue(message: string) {
  const [lead = '', dotted = ''] = /^([a-z]\w*(?:\.\w+|\[[^\]]+\])*): /.exec(message) ?? []
  const path = (dotted.match(/\w+/g) ?? []).map((step) => (/^\d+$/.test(step) ? +step : step))
  return { path, cause: message.slice(lead.length) }
}

interface Issue {
  path: PropertyKey[]
  message: string
  /** The unknown fields, if that is the cause. */
  keys?: string[]
}

export function firstIssue(error: z.ZodError): Issue {
  // A misspelt field also shows up as a missing one, and the misspelling is the cause.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0]
  return issue ?? { path: [], message: error.message }
}
