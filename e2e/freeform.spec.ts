import { button, heading, isOver, log, unfoldTerms } from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

test('a player sees the odds, and duels the Oddsmaker to the end', async ({ visit }) => {
  const page = await visit('/new/freeform', PHONE)
  await page.getByRole('radio', { name: /The computer/ }).check()
  await unfoldTerms(page)
  await page.getByLabel('Round limit').fill('4')
  await button(page, 'Begin the duel').click()

  const odds = page.getByRole('region', { name: 'The odds' })
  await button(page, /^Lightning/).click()
  await expect(odds).toContainText('19% works freely')
  await page.getByLabel('Ready a Fudge point').check()
  await expect(odds).toContainText('38% works freely')
  await inspect(page, 'freeform-hand')

  for (let round = 1; !(await isOver(page)); round++) {
    await button(page, 'Lock in').click()
    await expect(log(page)).toHaveCount(round)
  }
  await expect(log(page).last()).toContainText('casts Lightning (Great)')

  await page.goto('/rules/freeform')
  await expect(heading(page, 'Formula spells')).toBeVisible()
  await inspect(page, 'freeform-rules')
})
