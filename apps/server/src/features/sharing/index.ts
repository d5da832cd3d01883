import type { Core, Feature } from '../../core/core.ts'
import { pageSender } from './page.ts'
import { previewPages } from './pages.ts'
import { forgiveStrayEndings } from './stray-endings.ts'
import { serveWebClient } from './web-client.ts'

/** The web client’s pages, and their link previews. */
export const sharingFeature = (core: Core): Feature => ({
  mount(app) {
    forgiveStrayEndings(app, core)
    const sendPage = pageSender(core)
    app.register(serveWebClient, { sendPage })
    previewPages(app, core, sendPage)
  },
})
