import { Wandplay } from '@wandplay/client'
import { IS_OVERLAY } from './overlay.ts'
import { sightings } from './sightings.ts'

/** The page's one client. Its socket opens only when the page shows something live. */
export const server = new Wandplay(
  { url: location.origin, cookie: true, spectator: IS_OVERLAY },
  sightings,
)
