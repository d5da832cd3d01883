import { button, challengeLink, takeSeat } from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'

const FROST = '[fill="#a9bcdc"]'

async function pick(page, drawer, title, choice) {
  await page.getByRole('radiogroup', { name: 'Part' }).getByRole('radio', { name: drawer }).check()
  await page.getByRole('group', { name: title }).getByRole('radio', { name: choice }).check()
}

test('a stranger dresses a wizard, who then stands in their duels for all to see', async ({
  visit,
}) => {
  const ash = await visit('/wizard', PHONE)
  await expect(button(ash, 'Save look')).toBeVisible()
  await inspectBoth(ash, 'wizard')
  await ash.setViewportSize(PHONE.viewport)
  // Chance never gives this skin, so it marks out Ash's figure.
  await pick(ash, 'Skin', 'Skin', 'Frost')
  await pick(ash, 'Robe', 'Pattern', 'Moons')
  await pick(ash, 'Hat', 'Hat', 'Toadstool')
  const preview = ash.getByRole('img', { name: /Skin: frost.*Hat: toadstool.*Pattern: moons/ })
  await expect(preview).toBeInViewport()
  await expect(ash.getByText('Not saved yet')).toBeVisible()
  await button(ash, 'Save look').click()
  await expect(ash.getByText('Saved. Everyone')).toBeVisible()
  await inspect(ash, 'wizard-hats')
  await ash.reload()
  await expect(preview).toBeVisible()

  await ash.goto('/new')
  await ash.getByRole('radio', { name: 'None' }).check()
  await button(ash, 'Make the link').click()
  const birch = await visit(await challengeLink(ash))
  await takeSeat(birch, 'Birch')
  await expect(birch.locator(FROST).first()).toBeVisible()

  await ash.goto('/wizard')
  await pick(ash, 'Skin', 'Skin', 'Tan')
  await button(ash, 'Save look').click()
  await expect(birch.locator(FROST)).toHaveCount(0)
})
