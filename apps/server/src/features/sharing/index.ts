import type { Core, Feature } from '../../core/core.ts'
import { accountNamed } from '../../core/players/names.ts'
import { liveDuelsOf } from './live-duel.ts'
import { previewPages } from './pages.ts'
import { forgiveStrayEndings } from './stray-endings.ts'
import { serveWebClient } from './web-client.ts'

/** The web client’s pages, their link previews, and the duel that an overlay follows. */
export function sharingFeature(core: Core): Feature {
  const { db, settings, news } = core
  news.compare('duelist', (names) => liveDuelsOf(core, names))
  return {
    mount(app) {
      forgiveStrayEndings(app, core)
      app.register(serveWebClient, { settings })
      previewPages(app, core)
    },
    routes: {
      async 'GET /api/players/:name/live'({ params: { name } }) {
        await accountNamed(db, name)
        const [match = null] = await liveDuelsOf(core, [name])
        return { match }
      },
    },
  }
}
