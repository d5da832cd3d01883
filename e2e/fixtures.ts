import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  type ConsoleMessage,
  expect,
  type Page,
} from '@playwright/test'
import { TestServer } from './server.ts'

export { expect }

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true }
export const DESKTOP = { viewport: { width: 1280, height: 800 } }

/** What Chromium itself logs when it cannot reach the server. */
export const OUTAGE = /net::ERR_|WebSocket (connection to|is already in CLOSING)/

/** A new server asks for patience until it has solved the duel, and Chromium logs that too. */
const isStillSolving = (message: ConsoleMessage) =>
  /\/(outlook|review)$/.test(message.location().url) && message.text().includes('status of 409')

/** A page may ask for its inbox in the moment before it learns that it has been signed out. */
const isJustSignedOut = (message: ConsoleMessage) =>
  message.location().url.includes('/api/notices') && message.text().includes('status of 401')

/** A room may close to a page, as by a rated rematch, in the moment that the page reads it. */
const isJustClosed = (message: ConsoleMessage) =>
  message.location().url.includes('/api/chat/') && message.text().includes('status of 403')

interface Fixtures {
  /** Opens a page for a new person, with cookies of their own. */
  visit(path: string, options?: BrowserContextOptions): Promise<Page>
  /** Console errors that this test brings on itself. Any other fails it, a CSP violation too. */
  excused: RegExp[]
}

export const test = base.extend<Fixtures, { server: TestServer }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'wandplay-browser-'))
      const server = new TestServer({ WANDPLAY_DATA: folder, WANDPLAY_RATE_LIMITS: 'off' })
      await use(server)
      await server.stop()
      await rm(folder, { recursive: true })
    },
    { scope: 'worker' },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above
  excused: ({}, use) => use([]),

  visit: async ({ browser, server, excused }, use, { file }) => {
    await server.startFor(file)
    const contexts: BrowserContext[] = []
    const errors: string[] = []
    await use(async (path, options) => {
      const context = await browser.newContext({ baseURL: server.url, ...DESKTOP, ...options })
      contexts.push(context)
      context.on('console', (message) => {
        if (isStillSolving(message) || isJustSignedOut(message) || isJustClosed(message)) return
        if (message.type() === 'error') errors.push(message.text())
      })
      context.on('weberror', (failure) => errors.push(String(failure.error())))
      // A violation that a script catches never reaches the console.
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', ({ violatedDirective, sourceFile }) =>
          console.error(`CSP: ${violatedDirective} in ${sourceFile}`),
        ),
      )
      const page = await context.newPage()
      await page.goto(path)
      return page
    })
    await Promise.all(contexts.map((context) => context.close()))
    expect(errors.filter((error) => !excused.some((excuse) => excuse.test(error)))).toEqual([])
  },
})
