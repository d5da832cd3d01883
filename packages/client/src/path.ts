import type { CallName, InputOf } from '@wandplay/protocol'

/** A call's input as an argument, which may be left out when nothing in it is required. */
export type Input<Name extends CallName> =
  object extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>]

export interface AnyInput {
  params?: Record<string, string>
  query?: Record<string, unknown>
  body?: object
}

/** A call's path and query, as for a link to a download. An empty field of the query is left out. */
export function pathOf<Name extends CallName>(name: Name, ...[input]: Input<Name>) {
  const { params = {}, query = {} } = (input ?? {}) as AnyInput
  const path = name
    .slice(name.indexOf('/'))
    .replace(/:(\w+)/g, (_, key) => encodeURIComponent(params[key] ?? ''))
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '')
  return given.length > 0 ? `${path}?${new URLSearchParams(given as string[][])}` : path
}
