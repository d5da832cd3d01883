// Values for a route schema's `security`. They describe the route; its handler does the checking.

type Security = Record<string, string[]>[]

/** The default for a call that changes something. */
export const NEEDS_TOKEN: Security = [{ bearer: [] }]

/** The default for a GET. */
export const TOKEN_OPTIONAL: Security = [{}, { bearer: [] }]
