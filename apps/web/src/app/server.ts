import { Wandplay } from '@wandplay/client'
import { notebook } from '../proof/notebook.ts'

/** The page's one client. Its socket opens only for a player, or when a match is followed. */
export const server = new Wandplay({ url: location.origin, cookie: true }, notebook)
