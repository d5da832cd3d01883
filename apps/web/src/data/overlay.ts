import { OVERLAY_PREFIX } from '@wandplay/protocol'

/** Settled for as long as the page lives, since no link leads into an overlay or out of one. */
export const IS_OVERLAY = location.pathname.startsWith(OVERLAY_PREFIX)
