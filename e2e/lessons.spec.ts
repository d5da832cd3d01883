import { button, heading, region } from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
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
