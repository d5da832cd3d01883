import { DESKTOP, expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

for (const [size, screen] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`the API reference finds a call and unfolds its fields on a ${size}`, async ({ visit }) => {
    const page = await visit('/api/docs', screen)
    await expect(page.getByRole('heading', { name: 'The API' })).toBeVisible()
    await inspect(page, `reference-${size}`)

    const search = page.getByRole('searchbox', { name: 'Find a call' })
    await search.fill('post make match')
    await page.getByText('/api/matches', { exact: true }).click()
    await expect(page.getByText('Needs a token.')).toBeVisible()
    await expect(page.getByRole('main').getByRole('listitem').first()).toHaveText(
      /^discipline "wizardly", .* required$/,
    )
    await page.locator('summary', { hasText: 'WizardlyRules' }).click()
    await expect(page.getByText('caldwen', { exact: true })).toBeVisible()
    await inspect(page, `reference-call-${size}`)

    await search.fill('lobby')
    await page.getByText('/api/lobby', { exact: true }).click()
    for (const field of ['duels', 'seats', 'player']) {
      await page.getByText(`Fields of ${field}`).click()
    }
    await expect(page.getByText('"guest", "account"')).toBeVisible()
    await inspect(page, `reference-fields-${size}`)

    await search.fill('no such spell')
    await expect(page.getByText('No call has those words.')).toBeVisible()
  })
}
