import { DESKTOP, expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

const press = (within, name) => within.getByRole('button', { name, exact: true }).click()

async function inspectBoth(page, name) {
  await page.setViewportSize(PHONE.viewport)
  await inspect(page, `${name}-phone`)
  await page.setViewportSize(DESKTOP.viewport)
  await inspect(page, `${name}-desktop`)
}

test('a newcomer crafts, blends and trades, and duels with their own wand', async ({ visit }) => {
  const smith = await visit('/forge')
  await expect(smith.getByText('Immunity by chance')).toBeVisible()
  await inspectBoth(smith, 'empty')

  await press(smith, 'Craft for 24 HP')
  await expect(smith.getByText('36 of 60 HP')).toBeVisible()
  for (const affinity of ['Web', 'Air', 'Fire']) await press(smith, affinity)
  await smith.getByRole('slider', { name: 'Web' }).fill('70')
  await press(smith, 'Craft for 24 HP')
  await expect(smith.getByText('12 of 60 HP')).toBeVisible()
  await inspectBoth(smith, 'crafted')

  await press(smith.getByRole('article').first(), 'Blend')
  await inspect(smith, 'blending')
  await press(smith, 'Roll the d30')
  await expect(smith.getByRole('img', { name: /on a d30/ })).toBeVisible()
  await inspect(smith, 'blended')
  await press(smith, 'Close')
  const blended = { name: /level 4: 50% Fire, 35% Web, 15% Air/ }
  await expect(smith.getByRole('article').getByRole('img', blended)).toBeVisible()

  // The blend may be possessive, so it is another hero's wand that changes hands.
  const friend = await visit('/forge')
  await press(friend, 'Craft for 24 HP')
  await press(friend, 'Trade')
  await press(friend, 'Make the link')
  await smith.goto(await friend.getByLabel('On offer in town').inputValue())
  await press(smith, 'Take the wand')
  await expect(smith.getByText('Wand of Fire is yours.')).toBeVisible()
  await inspect(smith, 'offer')
  await expect(friend.getByText('Wand of Fire has a new owner.')).toBeVisible()
  await friend.close()
  await smith.getByRole('link', { name: 'Go to your forge' }).click()

  await press(smith, 'Choose your kit')
  const kit = smith.getByRole('dialog')
  await kit.getByRole('button', blended).click()
  await press(kit, 'Water')
  await inspectBoth(smith, 'kit')
  await press(kit, 'Keep this kit')
  await expect(smith.getByText('Immune to Water')).toBeVisible()
  await press(smith, 'Fight a practice duel')
  await smith.waitForURL(/\/duel\//)
  await expect(smith.getByRole('img', blended).first()).toBeVisible()
})
