import equal from 'fast-deep-equal'
import * as z from 'zod'
import { capitalised } from './capitalised.ts'
import { mergeEdits } from './merge.ts'
import { isRecord } from './schema.ts'

// A player edits their sheet as they see it, which is without the game master's secrets.

/** For each item of a new list, its place in the old one, or −1. `gone` has the places left over. */
function trace(from: readonly unknown[], to: readonly unknown[]) {
  const gone = new Set(from.keys())
  const origins = to.map((item, place) =>
    equal(item, from[place]) && gone.delete(place) ? place : -1,
  )
  for (const [place, item] of to.entries()) {
    const origin = origins[place] === -1 && [...gone].find((each) => equal(from[each], item))
    if (typeof origin === 'number' && gone.delete(origin)) origins[place] = origin
  }
  return { origins, gone: [...gone] }
}

/** Whether an item is that one, edited, and not another in its place: it differs in one field. */
const isEditOf = (from: unknown, to: unknown) =>
  isRecord(from) &&
  isRecord(to) &&
  Object.keys({ ...from, ...to }).filter((key) => !equal(from[key], to[key])).length === 1

/** The same, where each edited item too has its origin. */
function traceEdits(from: readonly unknown[], to: readonly unknown[]) {
  const { origins, gone } = trace(from, to)
  const left = new Set(gone)
  for (const [place, item] of to.entries()) {
    if (origins[place] !== -1) continue
    const [origin, rival] = [...left].filter((each) => isEditOf(from[each], item))
    if (origin !== undefined && rival === undefined && left.delete(origin)) origins[place] = origin
  }
  return { origins, gone: [...left] }
}

class SecretLost extends Error {}

/** The edit of `shown` into `wanted`, made to `whole`, which is `shown` with its secrets. */
function carry(shown: unknown, wanted: unknown, whole: unknown): unknown {
  if (equal(shown, whole)) return wanted
  if (equal(shown, wanted)) return whole
  if (isRecord(shown) && isRecord(wanted) && isRecord(whole)) {
    const keys = Object.keys({ ...whole, ...wanted })
    const carried = keys.map((key) => [key, carry(shown[key], wanted[key], whole[key])])
    return Object.fromEntries(carried.filter(([, value]) => value !== undefined))
  }
  if (!Array.isArray(shown) || !Array.isArray(wanted) || !Array.isArray(whole))
    throw new SecretLost()
  if (shown.length !== whole.length) throw new SecretLost()
  const { origins, gone } = traceEdits(shown, wanted)
  // With one item gone and another come, nobody can tell a swap from a great change.
  if (origins.includes(-1) && gone.some((place) => !equal(shown[place], whole[place]))) {
    throw new SecretLost()
  }
  return wanted.map((item, place) => {
    const origin = origins[place] ?? -1
    return origin === -1 ? item : carry(shown[origin], item, whole[origin])
  })
}

export interface Proposal {
  /** The sheet as its player saw it, and as they would have it. */
  base: unknown
  wanted: unknown
}

/** The whole sheet once a proposal is accepted, given the sheet as it is now, `whole` and `shown`. */
export function acceptProposal(
  { base, wanted }: Proposal,
  { whole, shown }: { whole: unknown; shown: unknown },
): { sheet: unknown } | { refusal: string } {
  const { merged, clashes } = mergeEdits(base, wanted, shown)
  if (clashes.length > 0) {
    return {
      refusal: 'That part of the sheet has changed since. Decline this, and ask for it afresh.',
    }
  }
  try {
    return { sheet: carry(shown, merged, whole) }
  } catch (fault) {
    if (!(fault instanceof SecretLost)) throw fault
    return { refusal: 'It would wipe a secret of yours off the sheet. Make the change by hand.' }
  }
}

/** As much of a JSON Schema as names the fields of a sheet. */
interface Form {
  title?: string
  readOnly?: boolean
  anyOf?: Form[]
  properties?: Record<string, Form>
  items?: Form
}

const inner = (form: Form = {}): Form => ({ ...form.anyOf?.[0], ...form })
const labelOf = (form: Form, key: string) => form.properties?.[key]?.title ?? capitalised(key)

/** A field that nobody types, such as an id, means nothing to a reader. */
const keysOf = (form: Form, record: object) =>
  Object.keys(record).filter((key) => !form.properties?.[key]?.readOnly)

function tellValue(form: Form, value: unknown): string {
  if (Array.isArray(value)) {
    return value.map((each) => tellValue(inner(form.items), each)).join(', ') || 'none'
  }
  if (isRecord(value)) {
    const told = keysOf(form, value)
      .filter((key) => value[key] !== undefined)
      .map((key) => `${labelOf(form, key)} ${tellValue(inner(form.properties?.[key]), value[key])}`)
    return `(${told.join(', ')})`
  }
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : `${value ?? 'none'}`
}

function changesIn(form: Form, path: string[], from: unknown, to: unknown): string[] {
  if (equal(from, to)) return []
  if (isRecord(from) && isRecord(to)) {
    return Object.keys({ ...from, ...to }).flatMap((key) =>
      changesIn(inner(form.properties?.[key]), [...path, labelOf(form, key)], from[key], to[key]),
    )
  }
  const label = path.join(', ')
  if (!Array.isArray(from) || !Array.isArray(to)) {
    return [`${label}: from ${tellValue(form, from)} to ${tellValue(form, to)}`]
  }
  const item = inner(form.items)
  const { origins, gone } = traceEdits(from, to)
  const kept = origins.filter((origin) => origin !== -1)
  return [
    ...gone.map((place) => `${label}: loses ${tellValue(item, from[place])}`),
    ...origins.flatMap((origin, place) =>
      origin === -1
        ? `${label}: gains ${tellValue(item, to[place])}`
        : changesIn(item, [...path, `no. ${origin + 1}`], from[origin], to[place]),
    ),
    ...(kept.some((origin, place) => origin < (kept[place - 1] ?? 0))
      ? [`${label}: in a new order`]
      : []),
  ]
}

/** Everything that a proposal would change, a line each, under the titles of the sheet's form. */
export const tellChanges = (sheet: z.ZodType, { base, wanted }: Proposal) =>
  changesIn(
    z.toJSONSchema(sheet, { io: 'input', unrepresentable: 'any' }) as Form,
    [],
    base,
    wanted,
  )
