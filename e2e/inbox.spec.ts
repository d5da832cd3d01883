import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import which from 'which'
import { pushService } from '../apps/server/test/push-service.ts'
import {
  button,
  card,
  challengeLink,
  hand,
  heading,
  pickName,
  resign,
  takeSeat,
} from './dueling.ts'
import { link } from './enrolling.ts'
import { test as base, expect, OUTAGE, PHONE } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { TestServer } from './server.ts'

const test = base.extend({
  // The headless shell has nowhere to show a notification.
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, executablePath: process.env.CHROMIUM || which.sync('chromium') }),
    { scope: 'worker' },
  ],
  service: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
    async ({}, use) => {
      const service = await pushService()
      await use(service)
      service.close()
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ service }, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'wandplay-browser-'))
      const server = new TestServer({ WANDPLAY_DATA: folder, WANDPLAY_PUSH_HOSTS: service.origin })
      await use(server)
      await server.stop()
      await rm(folder, { recursive: true })
    },
    { scope: 'worker' },
  ],
})

/** Has the browser subscribe at the stand-in, and not at its maker's service. */
function subscribeAt(given) {
  const made = { toJSON: () => given, unsubscribe: async () => localStorage.removeItem('made') }
  PushManager.prototype.getSubscription = async () => (localStorage.getItem('made') ? made : null)
  PushManager.prototype.subscribe = async () => {
    localStorage.setItem('made', 'yes')
    return made
  }
}

test('a host who has closed the page is shown a push when a friend arrives', async ({
  visit,
  server,
  service,
}) => {
  // Loopback counts as secure, as HTTPS does.
  const baseURL = `http://127.0.0.1:${server.port}`
  const device = service.device()
  const blank = await visit('about:blank', { ...PHONE, baseURL, permissions: ['notifications'] })
  const context = blank.context()
  const devtools = await context.newCDPSession(blank)
  let registrationId
  devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ??= registrations[0]?.registrationId
  })
  await devtools.send('ServiceWorker.enable')

  const ash = await context.newPage()
  await ash.addInitScript(subscribeAt, device.subscription)
  await ash.goto('/')
  await button(ash, 'Challenge a friend').click()
  const url = await challengeLink(ash)
  await expect(button(ash, 'Tell me when they arrive')).toBeVisible()
  await inspect(ash, 'ask')
  await button(ash, 'Tell me when they arrive').click()
  await expect(ash.getByText('You can close this page')).toBeVisible()
  await inspect(ash, 'asked')
  await ash.close()

  await takeSeat(await visit(url), 'Birch')
  await expect.poll(() => device.got).toHaveLength(1)
  const { headers: _, size: __, ...message } = device.got[0]
  const data = JSON.stringify(message)
  const [worker] = context.serviceWorkers()
  // Chromium forgets a notification for good if it is asked for the list while showing it.
  await worker.evaluate(() => {
    const show = registration.showNotification.bind(registration)
    self.showing = new Promise((resolve) => {
      registration.showNotification = (...notice) => show(...notice).then(resolve)
    })
  })
  await devtools.send('ServiceWorker.deliverPushMessage', { origin: baseURL, registrationId, data })
  const shown = await worker.evaluate(async () => {
    await self.showing
    return (await registration.getNotifications()).map(({ title, tag }) => [title, tag])
  })
  expect(shown).toEqual([['Birch took your challenge', new URL(url).pathname]])

  // Only a real tap may open a window, so this one notes where it would have gone.
  const opened = await worker.evaluate(async () => {
    const [notification] = await registration.getNotifications()
    return new Promise((resolve) => {
      clients.openWindow = resolve
      ExtendableEvent.prototype.waitUntil = () => {}
      dispatchEvent(new NotificationEvent('notificationclick', { notification }))
    })
  })
  await blank.goto(opened)
  await expect(hand(blank)).toBeVisible()
  expect(await blank.evaluate(() => caches.keys())).toEqual([])
})

test('the bell has what a guest missed, and reading clears it in every tab', async ({ visit }) => {
  const ash = await visit('/', PHONE)
  await pickName(ash, 'Ash')
  await button(ash, 'Inbox').click()
  await expect(ash.getByText('Nothing yet.')).toBeVisible()
  await inspect(ash, 'empty')
  const paths = []
  for (const listed of [false, true, true]) {
    const terms = JSON.stringify({ discipline: 'wizardly', clock: 'days3', listed })
    const made = await ash.evaluate(async (body) => {
      const headers = { 'content-type': 'application/json' }
      return (await fetch('/api/matches', { method: 'POST', headers, body })).json()
    }, terms)
    paths.push(`/duel/${made.id}`)
  }
  await ash.goto('/tables')
  const birch = await visit(paths[0])
  await takeSeat(birch, 'Birch')
  await expect(ash.getByRole('alert')).toContainText('Birch took your challenge')
  await inspect(ash, 'called')
  await resign(birch)
  for (const path of paths.slice(1)) {
    await birch.goto(path)
    await takeSeat(birch, 'Birch')
    await card(birch, 'Flick').click()
    await expect(birch.getByText('Nothing to do here for now')).toBeVisible()
  }

  await expect(button(ash, 'Inbox: 3 unread')).toBeVisible()
  const tab = await ash.context().newPage()
  await tab.goto(paths[2])
  await expect(button(ash, 'Inbox: 2 unread')).toBeVisible()
  await inspect(ash, 'bell')
  await button(ash, 'Inbox: 2 unread').click()
  await expect(ash.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^Your move against BirchRound 1/,
    /^New: Your move against Birch/,
    /^New: You beat Birch/,
  ])
  await expect(tab.getByRole('button', { name: 'Inbox', exact: true })).toBeVisible()
  await inspectBoth(ash, 'inbox')
  await link(ash, 'Your past duels').click()
  await expect(link(ash, 'Replay')).toHaveAttribute('href', paths[0].replace('duel', 'replay'))
  await inspectBoth(ash, 'history')
})

test('the app can be installed, and an open one takes up a new version', async ({
  visit,
  server,
  excused,
}) => {
  excused.push(OUTAGE)
  const page = await visit('/')
  const devtools = await page.context().newCDPSession(page)
  const { errors, data } = await devtools.send('Page.getAppManifest')
  expect(errors).toEqual([])
  for (const { src, sizes } of JSON.parse(data).icons) {
    const size = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob())
      return `${width}x${height}`
    }, src)
    expect(size).toBe(sizes)
  }

  await pickName(page, 'Ash')
  await expect(button(page, 'Inbox')).toBeVisible()
  async function restartAndGoTo(name) {
    await server.stop()
    const checked = page.waitForEvent('requestfinished', (request) => request.url().endsWith('/'))
    await Promise.all([checked, server.start()])
    await link(page, name).first().click()
  }
  await page.evaluate('window.old = true')
  await restartAndGoTo('Compete')
  await expect(heading(page, /ladder/i)).toBeVisible()
  expect(await page.evaluate('window.old')).toBe(true)

  await page.evaluate(() => {
    document.querySelector('script[src]').setAttribute('src', '/assets/index-before.js')
  })
  await Promise.all([page.waitForEvent('load'), restartAndGoTo('Learn')])
  await expect(page).toHaveURL(/\/learn$/)
  expect(await page.evaluate('window.old')).toBeUndefined()
})
