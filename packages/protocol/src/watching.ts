// Apart from the schemas, so that a page can use it without loading Zod.

/** A duel is live while no longer than this passes between two moves. */
export const LIVE_MS = 60_000
