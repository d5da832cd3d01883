import { Wandplay } from '@wandplay/client'
import { IS_OVERLAY } from './overlay.ts'
import { promise, promised } from './promised.ts'
import { sightings } from './sightings.ts'

/** The page's one client. Its socket opens only when the page shows something live. */
export const server = new Wandplay(
  { url: location.origin, cookie: true, spectator: IS_OVERLAY, plainWords: true },
  { ...sightings, promise },
)

// Before anything else on a duel's page opens the socket.
server.route(/^\/duel\/([\w-]+)/.exec(location.pathname)?.[1])

server.socket.on('connect', () => {
  server.pulse.check()
  if (IS_OVERLAY) return
  for (const [move, forget] of promised()) {
    server.sendUntilAnswered('move', move).then(forget, forget)
  }
})

// A phone that slept has lost count of the time, and may believe in a socket that died meanwhile.
document.addEventListener('visibilitychange', () => document.hidden || server.pulse.check())
