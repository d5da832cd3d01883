import { button, isOver, log, result, seatFields, unfoldTerms } from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

test('a sculpted spell shows its odds, then its dice, and the duel is fought to its end', async ({
  visit,
}) => {
  const page = await visit('/new/sculpt', { ...PHONE, reducedMotion: 'reduce' })
  await page.getByRole('radio', { name: /The Sculptor/ }).check()
  await unfoldTerms(page)
  await seatFields(page, 'You').getByLabel('HP').fill('10')
  await button(page, 'Begin the duel').click()

  await expect(page.getByRole('link', { name: 'How to play' })).toHaveAttribute(
    'href',
    '/rules/sculpt',
  )

  const odds = page.getByRole('region', { name: 'The odds' })
  await expect(odds).toContainText('Mishap 0%')
  await button(page, 'Fire').click()
  await button(page, 'Piercing').click()
  await expect(odds).toContainText('Damage 6.0')
  await expect(odds).toContainText('Mishap 44%')
  await inspect(page, 'sculpt-builder')
  await button(page, 'Lock in').click()
  await expect(page.getByRole('region', { name: 'Last reveal' })).toContainText(/\+3 = \d damage/)

  // Waiting is always allowed, and the Sculptor makes short work of it.
  const lock = button(page, /^(Lock in|Wait)$/)
  for (let round = 2; !(await isOver(page)); round++) {
    const step = page.getByRole('radio', { name: 'Step', exact: true })
    if (await step.isVisible()) await step.check()
    await lock.click()
    await expect(log(page)).toHaveCount(round)
  }
  await expect(result(page)).toBeVisible()
  await inspect(page, 'sculpt-result')
})
