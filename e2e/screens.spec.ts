import { gzipSync } from 'node:zlib'
import {
  button,
  card,
  challengeLink,
  goTo,
  hand,
  heading,
  playRound,
  region,
  resign,
  result,
  seatFields,
  startDuel,
  unfoldTerms,
} from './dueling.ts'
import { DESKTOP, expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

const MOVES = ['Dodge', 'Feint', 'Parry', 'Flick', 'Lunge', 'Swish']

for (const [device, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`the pages around a duel are accessible, and fit a ${device}`, async ({ visit }) => {
    const page = await visit('/', options)
    await expect(heading(page, 'Today’s puzzle')).toBeVisible()
    for (const name of ['Sign in', 'Sign up', 'Game master'])
      await expect(page.getByRole('link', { name })).toBeInViewport({ ratio: 1 })
    await inspect(page, 'home')
    await button(page, 'Pick a name').click()
    await page.getByRole('textbox').fill('W'.repeat(24))
    await inspect(page, 'name')
    await button(page, 'Save name').click()

    await goTo(page, 'Learn', 'Rules')
    await expect(heading(page, 'Wizardly Duel')).toBeFocused()
    await expect(page).toHaveTitle('Rules of the Wizardly Duel · Wandplay')
    await inspect(page, 'rules')

    await page.goto('/new')
    await expect(button(page, 'Make the link')).toBeInViewport()
    await unfoldTerms(page)
    await page.getByLabel('Gentlefolk').check()
    await seatFields(page, 'You').getByLabel('Rank').selectOption('Grand Master')
    await inspect(page, 'terms')
    await button(page, 'Make the link').click()
    const guest = await visit(await challengeLink(page), options)
    await inspect(page, 'invitation')
    await expect(button(guest, 'Take the seat')).toBeInViewport()
    await inspect(guest, 'seat-offer')

    await page.getByRole('link', { name: 'Wandplay' }).click()
    await expect(heading(page, 'Your unfinished duels')).toBeVisible()
    await inspect(page, 'home-with-duels')
    await page.goto('/nowhere')
    await expect(heading(page, 'No such page')).toBeVisible()
    await inspect(page, 'not-found')
    await page.goto('/duel/nothing')
    await expect(heading(page, 'This duel cannot be shown')).toBeVisible()
    await inspect(page, 'no-such-duel')
  })

  test(`a duel is accessible, and fits a ${device}`, async ({ visit }) => {
    const { ash, birch, link } = await startDuel(visit, undefined, options)
    await inspect(ash, 'first-round')
    await playRound(1, [ash, 'Swish'], [birch, 'Flick'])
    await playRound(2, [ash, 'Lunge'], [birch, 'Flick'])
    await birch.evaluate(() => scrollTo(0, 0))
    for (const move of MOVES)
      await expect.soft(card(birch, move)).toBeInViewport({ ratio: 1, timeout: 5000 })
    await inspect(birch, 'playing')
    if (options === PHONE) {
      // A small phone, less its browser's bars.
      await ash.setViewportSize({ width: 375, height: 553 })
      await ash.evaluate(() => scrollTo(0, 0))
      await expect.soft(hand(ash)).toBeInViewport({ ratio: 1, timeout: 5000 })
      await expect.soft(card(ash, 'Feint').getByText('then attack')).toBeVisible({ timeout: 5000 })
      await ash.setViewportSize({ width: 640, height: 360 })
      await ash.evaluate(() => scrollTo(0, 0))
      for (const part of [hand(ash), region(ash, 'Last reveal')])
        await expect.soft(part).toBeInViewport({ ratio: 1, timeout: 5000 })
      await ash.setViewportSize(PHONE.viewport)
    }

    const gallery = await visit(link, options)
    await gallery.getByText('Terms of this duel').click()
    await inspect(gallery, 'watching')
    await button(birch, 'Resign').click()
    await inspect(birch, 'resigning')
    await birch.keyboard.press('Escape')
    await resign(birch)
    await button(birch, 'Rematch').click()
    await expect(result(ash)).toContainText('offers a rematch')
    await inspect(ash, 'ended')
  })
}

test('the duel page needs at most 150 KB of gzipped script', async ({ visit }) => {
  const page = await visit('/')
  await button(page, 'Duel The Dicer').click()
  await expect(hand(page)).toBeVisible()

  // In a tab of its own, so that a late script of the first page is not counted.
  const tab = await page.context().newPage()
  const scripts = []
  tab.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()))
  await tab.goto(page.url())
  await expect(hand(tab)).toBeVisible()
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0)
  expect(bytes).toBeGreaterThan(50_000)
  expect(bytes).toBeLessThanOrEqual(150_000)
})
