// Plain values, kept apart from the schemas so that a page can use them without loading Zod.

export const CLOCK_NAMES = ['quick', 'standard', 'none'] as const
export type ClockName = (typeof CLOCK_NAMES)[number]

/** Seconds a round. */
export const CLOCKS: Record<ClockName, number | null> = { quick: 10, standard: 30, none: null }

/** The three attacks used harmlessly, outside the duel. */
export const EMOTES = ['flick', 'poke', 'slap'] as const
export type Emote = (typeof EMOTES)[number]

export const MAX_NAME_LENGTH = 24
export const MAX_MESSAGE_BYTES = 64 * 1024

/** The page on which a match is joined, played and watched. */
export const matchPath = (id: string) => `/duel/${id}`

export const MIN_PASSWORD_LENGTH = 8
export const LADDER_PAGE_SIZE = 50

export const tablePath = (id: string) => `/table/${id}`
export const MAX_CHARACTERS = 200
export const MAX_CHARACTER_FILE_BYTES = 4 * 1024 * 1024

export const tournamentPath = (id: string) => `/tournament/${id}`
