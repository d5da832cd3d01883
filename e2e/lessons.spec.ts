import { button, heading, region } from './dueling.ts'
import { DESKTOP, expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

test('a first practice offers the discipline’s lesson, once', async ({ visit }) => {
  const page = await visit('/new/sculpt', { ...PHONE, reducedMotion: 'reduce' })
  await page.getByRole('radio', { name: /The computer/ }).check()
  await page.getByRole('radio', { name: /The Lapidary/ }).check()
  await inspect(page, 'hard-opponent')
  await button(page, 'Begin the duel').click()
  const offer = page.getByRole('link', { name: 'Take the lesson' })
  await expect(offer).toBeVisible()
  const duel = page.url()
  await inspect(page, 'lesson-offer')

  await offer.click()
  await expect(heading(page, /^Lesson 1/)).toBeVisible()
  await inspect(page, 'sculpt-lesson')
  await button(page, 'Lock in').click()
  const onward = button(page, /^(Continue|Try again)$/)
  await expect(onward).toBeInViewport()
  await expect(region(page, 'The Tutor')).toBeInViewport()
  await inspect(page, 'sculpt-lesson-tried')

  await page.goto(duel)
  await button(page, 'No, thanks').click()
  await page.reload()
  await button(page, 'Lock in').click()
  await expect(heading(page, /^Round 2/)).toBeVisible()
  await expect(offer).toBeHidden()

  await page.goto('/learn')
  await inspect(page, 'other-magic')
  await page.getByRole('link', { name: /^Sculpted Spells/ }).click()
  await expect(onward).toBeVisible()
})

test('what the tutor points at is not under the bar that locks a move in', async ({ visit }) => {
  const page = await visit('/learn/tutorial/incantation', { reducedMotion: 'reduce' })
  async function isClearOf(pointedAt, lock) {
    async function gap() {
      const [thing, bar] = [await pointedAt.boundingBox(), await button(page, lock).boundingBox()]
      return bar.y - (thing.y + thing.height)
    }
    // The fonts may still be on their way.
    await expect.poll(gap).toBeGreaterThan(0)
    await expect(region(page, 'The Tutor')).toBeInViewport({ ratio: 1 })
  }
  await isClearOf(button(page, /^Diminius/), 'Cast')
  await page.goto('/learn/tutorial/freeform')
  for (const size of [DESKTOP.viewport, { width: 390, height: 844 }]) {
    await page.setViewportSize(size)
    await isClearOf(page.getByText('works freely').first(), 'Lock in')
  }
})
