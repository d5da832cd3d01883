// Plain values, kept apart from the schemas so that a page can use them without loading Zod.

export const SLOW_CLOCKS = ['days1', 'days2', 'days3', 'days4', 'days5', 'days6', 'days7'] as const
export const RUNNING_CLOCKS = ['quick', 'standard', ...SLOW_CLOCKS] as const
export const CLOCK_NAMES = [...RUNNING_CLOCKS, 'none'] as const
export type ClockName = (typeof CLOCK_NAMES)[number]

export const DAY_SECONDS = 24 * 60 * 60

/** Seconds a round. */
export const CLOCKS: Record<ClockName, number | null> = {
  quick: 10,
  standard: 30,
  days1: DAY_SECONDS,
  days2: 2 * DAY_SECONDS,
  days3: 3 * DAY_SECONDS,
  days4: 4 * DAY_SECONDS,
  days5: 5 * DAY_SECONDS,
  days6: 6 * DAY_SECONDS,
  days7: 7 * DAY_SECONDS,
  none: null,
}

export const isSlow = (clock: ClockName) => (CLOCKS[clock] ?? 0) >= DAY_SECONDS

/** On a clock of seconds. */
export const isFast = (clock: ClockName) => CLOCKS[clock] !== null && !isSlow(clock)

/** The three attacks used harmlessly, outside the duel. */
export const EMOTES = ['flick', 'poke', 'slap'] as const
export type Emote = (typeof EMOTES)[number]

export const MAX_NAME_LENGTH = 24
export const MAX_MESSAGE_BYTES = 64 * 1024

/** The page on which a match is joined, played and watched. */
export const matchPath = (id: string) => `/duel/${id}`

/** Pages under this path are overlays for a stream. */
export const OVERLAY_PREFIX = '/overlay/'

export const CHAT_PAGE_SIZE = 50
export const MAX_LINE_LENGTH = 500
export const MAX_PINNED_NOTICE_LENGTH = 500
export const MAX_REPORT_NOTE_LENGTH = 300
export const MIN_PASSWORD_LENGTH = 8
export const MAX_API_TOKENS = 20
export const MAX_TOKEN_NAME_LENGTH = 40
/** Lets people, and scanners for leaked secrets, tell an API token when they see one. */
export const API_TOKEN_PREFIX = 'wandplay_'
export const LADDER_PAGE_SIZE = 50

export const tablePath = (id: string) => `/table/${id}`
export const STORY_PAGE_SIZE = 50
export const WRITINGS = ['recap', 'handout', 'note'] as const
export const MAX_WRITING_LENGTH = 10_000
export const MAX_TITLE_LENGTH = 80
export const MAX_REASON_LENGTH = 200
export const MAX_CHARACTERS = 200
export const MAX_PREPARED = 30
export const MAX_CHARACTER_FILE_BYTES = 4 * 1024 * 1024

export const seasonPath = (id: string) => `/seasons/${id}`

export const MAX_DESCRIPTION_LENGTH = 1000
export const MAX_CORRECTION_REASON_LENGTH = 200
export const tournamentPath = (id: string) => `/tournament/${id}`

/** The page that a notice leads to, if it has one. */
export const noticePath = ({
  match,
  tournament,
  season,
  story,
}: { [Key in 'match' | 'tournament' | 'season' | 'story']?: string | undefined }) =>
  (match && matchPath(match)) ??
  (season && seasonPath(season)) ??
  (story && tablePath(story)) ??
  (tournament && tournamentPath(tournament))

/** A name as plain text. A bot's mark comes first, where an ellipsis cannot cut it off. */
export const markedName = (player: { name: string; bot: boolean } | null | undefined) =>
  player?.bot ? `BOT ${player.name}` : player?.name
