import { button, isOver, log, result, seatFields, unfoldTerms } from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

test('a held deflection asks its holder, a spell shows its odds, and the duel is fought out', async ({
  visit,
}) => {
  const page = await visit('/new/devices', { ...PHONE, reducedMotion: 'reduce' })
  await page.getByRole('radio', { name: /The computer/ }).check()
  await unfoldTerms(page)
  await seatFields(page, 'You').getByLabel('HP').fill('300')
  await page.getByLabel('Character').last().selectOption('Skeleton')
  await button(page, 'Begin the duel').click()

  // A wand is held against spells alone, so the skeleton cannot spend it.
  await button(page, /^Deflect/).click()
  await page.getByRole('radio', { name: 'Hold: ask me' }).check()
  await button(page, 'Lock in').click()
  await button(page, 'Keep deflecting').click()
  await expect(log(page)).toHaveCount(1)

  const odds = page.getByRole('region', { name: 'Options and odds' })
  await button(page, /^Searing Ray/).click()
  await expect(odds).toContainText('75% lands')
  await page.getByRole('radio', { name: 'Save', exact: true }).check()
  await expect(odds).toContainText('85% lands')
  await expect(button(page, 'Lock in')).toHaveAccessibleDescription(/85% lands/)
  await inspect(page, 'devices-hand')

  // Two castings of Force Darts are at least 8 damage, to the skeleton's 6 HP.
  for (let round = 2; !(await isOver(page)); round++) {
    await button(page, /^Force Darts/).click()
    await button(page, 'Lock in').click()
    await expect(log(page)).toHaveCount(round)
  }
  await expect(page.getByRole('region', { name: 'Last reveal' })).toContainText('destroyed')
  await expect(result(page)).toBeVisible()
  await inspect(page, 'devices-result')
})
