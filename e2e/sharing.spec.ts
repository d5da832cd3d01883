import { button, card, hand, heading, startDuel } from './dueling.ts'
import { enrol, field, link } from './enrolling.ts'
import { expect, OUTAGE } from './fixtures.ts'
import { test } from './seeding.ts'

test('an overlay in the player’s own browser is a transparent spectator', async ({ visit }) => {
  const { ash, birch } = await startDuel(visit)
  await ash.getByText('Stream this duel').click()
  const overlay = await ash.context().newPage()
  const frames: string[] = []
  const calls = []
  overlay.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  )
  overlay.on('request', (call) => call.url().includes('/api/') && calls.push(call))
  await card(ash, 'Dodge').click()
  await overlay.goto(await field(ash, 'Overlay link').inputValue())
  await expect(overlay.getByText('Round 1')).toBeVisible()
  await expect.poll(() => calls.length).toBeGreaterThan(0)

  const cookies = await Promise.all(calls.map((call) => call.headerValue('cookie')))
  expect(new Set(cookies)).toEqual(new Set([null]))
  expect(frames.join()).toContain('"seat":null')
  expect(frames.join()).not.toContain('"dodge"')
  await expect(hand(overlay)).toHaveCount(0)
  await expect(overlay.locator('header, a, button')).toHaveCount(0)

  const picture = (await overlay.screenshot({ omitBackground: true })).toString('base64')
  const alphas = await overlay.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))
    const image = await createImageBitmap(new Blob([bytes]))
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
    canvas.drawImage(image, 0, 0)
    return [
      [2, 2],
      [640, 300],
    ].map(([x, y]) => canvas.getImageData(x, y, 1, 1).data[3])
  }, picture)
  expect(alphas).toEqual([0, 0])

  await card(birch, 'Dodge').click()
  await expect(overlay.getByText('Round 2')).toBeVisible()
})

test('a player’s overlay moves on by itself, across a restart', async ({
  visit,
  seed,
  server,
  excused,
}) => {
  excused.push(OUTAGE, /status of 503/)
  const [ash, birch, cedar] = [
    await seed.account('Ash Live'),
    await seed.account('Birch Live'),
    await seed.account('Cedar Live'),
  ]
  const hidden = await ash.call('POST /api/matches', {
    body: { discipline: 'wizardly', clock: 'none', listed: false },
  })
  await cedar.call('POST /api/matches/:id/seats', { params: { id: hidden.id } })
  const overlay = await visit('/overlay/player/Ash%20Live')
  await expect(overlay.locator('body')).toHaveText('Between duels', { useInnerText: true })

  const first = await seed.friendly(ash, birch)
  await expect(overlay.getByText('Birch Live').first()).toBeVisible()
  await server.stop()
  await server.start()
  await seed.resign(first, birch)
  await expect(overlay.getByText(/^Ash Live wins/)).toBeVisible()
  await seed.friendly(cedar, ash)
  await expect(overlay.getByText('Cedar Live').first()).toBeVisible()
})

test('a guest is blocked and reported in a duel, renamed, and unblocked', async ({
  visit,
  server,
}) => {
  const host = await enrol(visit, 'Proctor Hazel')
  await server.appoint('Proctor Hazel')
  const id = await host.evaluate(async () => {
    const body = JSON.stringify({ discipline: 'wizardly', clock: 'none' })
    const headers = { 'content-type': 'application/json' }
    return (await (await fetch('/api/matches', { method: 'POST', headers, body })).json()).id
  })
  const guest = await visit(`/duel/${id}`)
  await guest.getByLabel('Your name (optional)').fill('Rude')
  await button(guest, 'Take the seat').click()

  await host.goto(`/duel/${id}`)
  await host.getByText('Block or report').click()
  await button(host, 'Block Rude').click()
  await expect(button(host, 'Unblock Rude')).toBeVisible()
  await button(host, 'Report name').click()
  await host.getByLabel('What is wrong with it?').fill('It is rude')
  await button(host, 'Send the report').click()
  await expect(button(host, 'Reported')).toBeVisible()

  await host.goto('/admin')
  const reports = host.getByRole('region', { name: 'Reported names' })
  await expect(reports).toContainText('It is rude')
  await button(reports, 'Rename').click()
  await field(host, 'New name').fill('Polite')
  await button(host.getByRole('dialog'), 'Rename').click()
  await expect(reports).toHaveCount(0)
  await expect(guest.getByRole('region', { name: 'Second duelist' })).toContainText('Polite')

  await link(host, 'Proctor Hazel: your account').click()
  await expect(heading(host, 'Blocked players')).toBeVisible()
  await button(host, 'Unblock Polite').click()
  await expect(host.getByText('Nobody. You can block')).toBeVisible()
})
