import { button, hand, heading, playRound, region, resign, result } from './dueling.ts'
import { enrol, field, link } from './enrolling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { test } from './seeding.ts'

const rows = (page) => region(page, 'The board').getByRole('listitem')

test('a lone seeker posts on the board, and is taken on in one tap', async ({ visit }) => {
  const hazel = await enrol(visit, 'Hazel', PHONE)
  await button(hazel, 'Play a rated duel').click()
  await expect(
    hazel.getByText('Nobody else is seeking just now. No other member shows'),
  ).toBeVisible()
  await button(hazel, 'Post a live challenge').click()
  await expect(hazel.getByText(/^Posted/)).toHaveCount(1)
  await button(hazel, 'Post a slow challenge').click()
  await expect(hazel.getByText(/^Posted/)).toHaveCount(2)
  await inspect(hazel, 'lone-seeker')

  const sloe = await enrol(visit, 'Sloe')
  await expect(rows(sloe)).toContainText(['Seeking now', 'Slow, 2 days', 'Live, 30 seconds'])
  await rows(sloe).first().getByRole('button').click()
  await expect(hand(hazel)).toBeVisible()
  await resign(hazel)

  // Her own are listed once on her home page, and not again on its board.
  await hazel.goto('/')
  await expect(region(hazel, 'Waiting on others').getByRole('listitem')).toHaveCount(2)
  await expect(region(hazel, 'Waiting on others')).toContainText('Slow, 2 days a round')
  await expect(rows(hazel)).toHaveCount(0)
  await hazel.goto('/board')
  await rows(hazel).first().getByRole('button', { name: 'Withdraw' }).click()
  await expect(rows(hazel)).toHaveCount(1)
  await sloe.goto('/board')
  await sloe.setViewportSize(PHONE.viewport)
  await expect(rows(sloe)).toHaveCount(1)
  await inspect(sloe, 'board')
  await button(sloe, 'Duel Hazel').click()
  await expect(region(sloe, 'Waiting')).toContainText('A rated duel begins when you are both here.')
  await expect(hand(sloe)).toHaveCount(0)
  await inspect(sloe, 'held')
  await link(hazel, 'Go to the duel').click()
  await playRound(1, [hazel, 'Dodge'], [sloe, 'Dodge'])
  await resign(sloe)
  await expect(result(hazel)).toContainText('1500 to 1662')
})

test('a member is found, challenged to a rated duel, and then blocked', async ({ visit, seed }) => {
  const [aspen, golem] = [await seed.account('Quaking Aspen'), await seed.account('Golem')]
  await aspen.send('time', {})
  await golem.call('POST /api/me/bot')
  const page = await enrol(visit, 'Tamarisk')
  await page.goto('/members')
  const member = (name) => page.getByRole('listitem').filter({ hasText: name })
  await expect(member('Tamarisk').getByRole('img', { name: 'online' })).toBeVisible()
  await inspectBoth(page, 'members')
  await page.goto('/account')
  const stored = page.waitForResponse((response) => response.request().method() === 'PUT')
  await page.getByLabel('Hide my presence').check()
  await stored
  await page.goto('/members')
  await expect(member('Tamarisk')).toBeVisible()
  await expect(member('Tamarisk').getByRole('img', { name: 'online' })).toHaveCount(0)
  await field(page, 'Find a member').fill('ole')
  await expect(page.getByText('1 member, none online')).toBeVisible()
  await link(page, 'Challenge Golem').click()
  await expect(page.getByText('This bot is offline')).toBeVisible()
  await button(page, 'Send the challenge').click()
  await expect(heading(page, /^Waiting for Golem/)).toBeVisible()
  await expect(page.getByText('This bot is offline.')).toBeVisible()

  await page.goto('/new')
  await page.getByRole('radio', { name: 'A rival' }).check()
  await page.getByRole('checkbox', { name: /^Rated/ }).check()
  await expect(button(page, /Quaking Aspen/)).toBeVisible()
  await inspectBoth(page, 'rated-terms')
  await field(page, 'Their account’s name').fill('asp')
  await button(page, /Quaking Aspen/).click()
  await expect(page.getByText('Online now.')).toBeVisible()
  await page.getByRole('radio', { name: 'Anyone' }).check()
  await button(page, 'Post the challenge').click()
  await expect(heading(page, 'Your challenge is on the board')).toBeVisible()
  const guest = await visit(page.url(), PHONE)
  await expect(heading(guest, 'Tamarisk challenges you to a rated duel')).toBeVisible()
  await expect(link(guest, 'Sign in to sit')).toBeVisible()
  await expect(button(guest, 'Take the seat')).toHaveCount(0)
  await inspect(guest, 'rated-seat')

  await page.goto('/players/Quaking Aspen')
  await expect(link(page, 'Challenge to a duel')).toBeVisible()
  await button(page, 'Block Quaking Aspen').click()
  await expect(button(page, 'Unblock Quaking Aspen')).toBeVisible()
  await expect(link(page, 'Challenge to a duel')).toHaveCount(0)
})
