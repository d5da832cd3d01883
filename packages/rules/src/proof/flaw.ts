import canonicalize from 'canonicalize'

/** Something in a record that does not hold. */
export class Flaw extends Error {}

export function ensure(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Flaw(otherwise)
}

/** Equal as JSON, which knows neither an order of keys nor `undefined`. */
export const same = (one: unknown, other: unknown) => canonicalize(one) === canonicalize(other)
