// Apart from their schema, so that a page can use them without loading Zod.

export const DEFAULT_ROUND_LIMIT = 60
export const MAX_ROUND_LIMIT = 1000
