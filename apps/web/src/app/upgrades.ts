import { server } from '../data/server.ts'

/** The entry script's name holds a hash of the whole client. */
async function isOutdated() {
  const entry = document.querySelector('script[src]')?.getAttribute('src') ?? ''
  const page = await fetch('/').then((answer) => (answer.ok ? answer.text() : entry))
  return !page.includes(entry)
}

const ifOutdated = (then: () => void) => () =>
  isOutdated().then(
    (outdated) => outdated && then(),
    () => {},
  )

const reload = () => location.reload()

/** An installed app stays open for days, and has no button to reload it. */
export function followUpgrades() {
  // On the way to the next page, when nothing that was typed can be lost.
  const reloadLater = () => addEventListener('pushState', reload)
  server.socket.io.on('reconnect', ifOutdated(reloadLater))
  // At once, if a part of the old client is asked for and is gone.
  addEventListener('vite:preloadError', ifOutdated(reload))
}
