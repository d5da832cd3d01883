import { Wandplay } from '@wandplay/client'

/** The page's one client. Its socket opens only when a match is followed. */
export const server = new Wandplay({ url: location.origin, cookie: true })
