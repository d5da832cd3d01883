import { Wandplay } from '../packages/client/src/index.ts'
import {
  button,
  challengeLink,
  goTo,
  heading,
  pickName,
  result,
  seatFields,
  startDuel,
  unfoldTerms,
} from './dueling.ts'
import { expect, OUTAGE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'
import { TestServer } from './server.ts'

test('the hall lists duels under way, except unlisted ones, and your own', async ({ visit }) => {
  const listed = await startDuel(visit)
  const unlisted = await startDuel(visit, (page) => page.getByLabel('List this duel').uncheck())
  const linkTo = (page, { link }) => page.locator(`main a[href="${new URL(link).pathname}"]`)

  const visitor = await visit('/')
  await expect(linkTo(visitor, listed)).toContainText('Ash vs Birch')
  await expect(linkTo(visitor, unlisted)).toHaveCount(0)
  expect(await visitor.context().cookies()).toEqual([])

  await unlisted.birch.getByRole('link', { name: 'Wandplay' }).click()
  await expect(heading(unlisted.birch, 'Your unfinished duels')).toBeVisible()
  await linkTo(unlisted.birch, unlisted).click()
  await expect(button(unlisted.birch, 'Resign')).toBeVisible()
})

test('an idle home page makes no request, and yet shows a duel that begins', async ({ visit }, {
  outputDir,
}) => {
  // Other tests leave duels running, and each of their rounds is news to a lobby.
  const quiet = new TestServer({ WANDPLAY_DATA: outputDir })
  await quiet.start()
  const page = await visit('/signup', { baseURL: quiet.url })
  try {
    await page.evaluate(() =>
      fetch('/api/accounts', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ name: 'Idler', password: 'correct horse' }),
      }),
    )
    await page.clock.install()
    const frames = []
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(payload)),
    )
    await page.goto('/')
    // By the socket's first ping, after 10 s, the page has long settled.
    await expect.poll(() => frames, { timeout: 20_000 }).toContain('2')

    const requests = []
    page.on('request', (request) => requests.push(request.url()))
    // Within the 20 s after which a socket gives up on a silent server.
    await page.clock.runFor(12_000)
    await page.waitForTimeout(2500)
    expect(requests).toEqual([])

    const [ash, birch] = [0, 1].map(() => new Wandplay({ url: `http://127.0.0.1:${quiet.port}` }))
    await ash.enter('POST /api/guests', { body: { name: 'Ash' } })
    await birch.enter('POST /api/guests', { body: { name: 'Birch' } })
    const { id } = await ash.call('POST /api/matches', { body: { discipline: 'wizardly' } })
    await birch.call('POST /api/matches/:id/seats', { params: { id } })
    await expect(page.getByRole('link', { name: /Ash vs Birch/ })).toBeVisible()
  } finally {
    await page.close()
    await quiet.stop()
  }
})

test('a guest sees the host’s terms before sitting, and the host may call it off', async ({
  visit,
}) => {
  const host = await visit('/new')
  await pickName(host, '<b>Ash</b>')
  await unfoldTerms(host)
  await host.getByLabel('Caldwen').check()
  await host.getByLabel('Round limit').fill('')
  await host.getByRole('radio', { name: 'Quick' }).check()
  await seatFields(host, 'You').getByLabel('HP').fill('23')
  await seatFields(host, 'Your friend').getByLabel('Wand').selectOption('+2')
  await button(host, 'Make the link').click()

  const guest = await visit(await challengeLink(host))
  await expect(heading(guest, '<b>Ash</b> challenges you')).toBeVisible()
  await expect(guest.getByRole('definition')).toContainText([
    'Basic, 23 HP, wand +0',
    'Basic, 30 HP, wand +2',
    'before using all six',
    'None',
    '10 seconds a round',
  ])
  await button(host, 'Call it off').click()
  await expect(result(guest)).toContainText('withdrew the challenge.')
  await inspect(host, 'called-off')
  await expect(button(guest, 'Take the seat')).toHaveCount(0)
})

test('the link copies without the clipboard API, and a loopback link says what it is', async ({
  visit,
  server,
}) => {
  const host = await visit('/')
  await button(host, 'Challenge a friend').click()
  await button(host, 'Copy link').click()
  await expect(button(host, 'Link copied')).toBeVisible()
  await expect(host.getByText('only on this computer')).toHaveCount(0)
  const link = await challengeLink(host)
  await host.goto('/new')
  await button(host, /change your name/).click()
  await host.getByRole('textbox').evaluate((input) => input.removeAttribute('maxlength'))
  await host.getByRole('textbox').clear()
  await host.keyboard.press('ControlOrMeta+V')
  await expect(host.getByRole('textbox')).toHaveValue(link)

  const local = await visit(`http://127.0.0.1:${server.port}/`)
  await button(local, 'Challenge a friend').click()
  await expect(local.getByText('only on this computer')).toBeVisible()
  await inspect(local, 'loopback-link')
})

test('a refused name and an absent server are explained', async ({ visit, server, excused }) => {
  excused.push(/status of 400/, /Unable to preload|dynamically imported/, OUTAGE)
  const page = await visit('/')
  await expect(heading(page, 'Today’s puzzle')).toBeVisible()
  await button(page, 'Pick a name').click()
  await page.getByRole('textbox').fill('???')
  await button(page, 'Save name').click()
  await expect(page.getByRole('alert')).toContainText('at least one letter or digit')
  await button(page, 'Cancel').click()

  await server.stop()
  await button(page, 'Duel The Dicer').click()
  await expect(page.getByRole('alert').first()).toContainText('The server cannot be reached.')
  await goTo(page, 'Learn')
  await expect(heading(page, 'A spell misfired')).toBeVisible()
  await inspect(page, 'misfire')
  await server.start()
  await button(page, 'Reload the page').click()
  await expect(heading(page, 'The Academy')).toBeVisible()
})
