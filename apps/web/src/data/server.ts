import { Wandplay, type WandplayError } from '@wandplay/client'
import { IS_OVERLAY } from './overlay.ts'
import { sightings } from './sightings.ts'

/** The page's one client. Its socket opens only for a player, or when a match is followed. */
export const server = new Wandplay(
  { url: location.origin, cookie: true, spectator: IS_OVERLAY },
  sightings,
)

/** For SWR: a refusal, such as of an unknown name, will not change by being asked again. */
export const WHILE_RETRYABLE = { shouldRetryOnError: (error: WandplayError) => error.retryable }
