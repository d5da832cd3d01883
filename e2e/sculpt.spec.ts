import { button, isOver, log, result, seatFields, unfoldTerms } from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

test('a sculpted spell shows its odds, then its dice, and the duel is fought to its end', async ({
  visit,
}) => {
  const page = await visit('/new/sculpt', { ...PHONE, reducedMotion: 'reduce' })
  await page.getByRole('radio', { name: /The computer/ }).check()
  await unfoldTerms(page)
  await seatFields(page, 'You').getByLabel('HP').fill('20')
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

  // A spell makes room for a second action by becoming Fast, and the two share four dice.
  await button(page, 'Fire').click()
  await button(page, /Go Fast/).click()
  await inspect(page, 'sculpt-second-step')
  await page.getByRole('radio', { name: 'Spell' }).check()
  await expect(page.getByText('takes 5 Magic Dice, and you have 4')).toBeVisible()
  await page.getByRole('radio', { name: 'Trick' }).check()
  await expect(button(page, 'Die 2: In use')).toBeVisible()
  await inspect(page, 'sculpt-second')
  await button(page, 'Lock in').click()
  await expect(page.getByRole('region', { name: 'Last reveal' })).toContainText(
    /\+3 = \d damage.*Stun trick/,
  )
  await inspect(page, 'sculpt-reveal')

  // Waiting is always allowed, and between them faltering and the Sculptor make short work of it.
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
