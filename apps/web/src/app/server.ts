import { Wandplay } from '@wandplay/client'
import { IS_OVERLAY } from '../overlay/path.ts'
import { notebook } from '../proof/notebook.ts'

/** The page's one client. Its socket opens only for a player, or when a match is followed. */
export const server = new Wandplay(
  { url: location.origin, cookie: true, spectator: IS_OVERLAY },
  notebook,
)
