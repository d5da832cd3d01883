import type { output, ZodDefault, ZodType } from 'zod'

/** One HTTP call. The server's route, the client's types and the OpenAPI document all follow from it. */
export interface Call {
  /** The OpenAPI operation's. */
  id: string
  summary: string
  description?: string
  /**
   * Who may call: `anyone`, and the answer depends on who it is; any `player`; an `owner`, which is a
   * player who did not come by an API token; or an `admin`. Left out, a token is not even read.
   */
  by?: 'anyone' | 'player' | 'owner' | 'admin'
  params?: ZodType
  query?: ZodType
  body?: ZodType
  /** In bytes, where it is not the usual. */
  bodyLimit?: number
  answer?: ZodType
  /** Set where `answer` only describes: its schemas read input, and cannot write. */
  verbatim?: true
  /** The media type of an answer that is not JSON. */
  produces?: string
}

export type Calls = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, Call>

type Defaulted<Schema> = Schema extends { out: infer Inner }
  ? Defaulted<Inner>
  : Schema extends { shape: infer Shape }
    ? { [Key in keyof Shape]: Shape[Key] extends ZodDefault ? Key : never }[keyof Shape]
    : never

/**
 * What to send for a schema: its output, with each field that has a default optional.
 * Zod's own `input` is `unknown` for whatever is preprocessed, as `fields` and `named` are.
 */
export type Given<Schema> = Schema extends unknown
  ? Omit<output<Schema>, Defaulted<Schema>> &
      Partial<Pick<output<Schema>, Defaulted<Schema> & keyof output<Schema>>>
  : never

/** Calls that differ only in the last word of their path, which says what is done. */
export function actCalls<const Base extends string, Acts extends object, const Shared>(
  base: Base,
  acts: Acts,
  shared: Shared,
  names: Record<keyof Acts, [id: string, summary: string]>,
) {
  const calls = Object.entries(acts).map(([name, body]) => {
    const [id, summary] = names[name as keyof Acts]
    return [`POST ${base}/${name}`, { id, summary, ...shared, body }]
  })
  return Object.fromEntries(calls) as {
    [Name in keyof Acts & string as `POST ${Base}/${Name}`]: Shared &
      Pick<Call, 'id' | 'summary'> & { body: Acts[Name] }
  }
}
