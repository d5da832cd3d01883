import { expect, PHONE, test } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'

const press = (within, name) => within.getByRole('button', { name, exact: true }).click()

test('a newcomer crafts and blends a wand, and duels with it', async ({ visit }) => {
  const smith = await visit('/forge')
  await expect(smith.getByText('Immunity by chance')).toBeVisible()
  await inspectBoth(smith, 'empty')

  await press(smith, 'Craft for 24 HP')
  await expect(smith.getByText('36 of 60 HP')).toBeVisible()
  for (const affinity of ['Web', 'Air', 'Fire']) await press(smith, affinity)
  await smith.getByRole('slider', { name: 'Web' }).fill('70')
  await press(smith, 'Craft for 24 HP')
  await expect(smith.getByText('12 of 60 HP')).toBeVisible()

  await press(smith.getByRole('article').first(), 'Pack for duels')
  await expect(smith.getByText('In your kit', { exact: true })).toBeVisible()
  await press(smith.getByRole('article').first(), 'Blend')
  await press(smith, 'Roll the d30')
  await expect(smith.getByRole('img', { name: /on a d30/ })).toBeVisible()
  await expect(smith.getByText('It is in your kit.')).toBeVisible()
  await inspect(smith, 'blended')
  await press(smith, 'Close')
  const blended = { name: /level 4: 50% Fire, 35% Web, 15% Air/ }
  await expect(smith.getByRole('article').getByRole('img', blended)).toBeVisible()

  await press(smith, 'Choose your kit')
  const kit = smith.getByRole('dialog')
  await press(kit, 'Water')
  await inspect(smith, 'kit')
  await press(kit, 'Keep this kit')
  await expect(smith.getByText('Immune to Water')).toBeVisible()
  await inspectBoth(smith, 'full')
  await press(smith, 'Fight a practice duel')
  await smith.waitForURL(/\/duel\//)
  await expect(smith.getByRole('img', blended).first()).toBeVisible()
})

test('a wand is traded by link, brought to a challenge, and then destroyed', async ({ visit }) => {
  const smith = await visit('/forge')
  await press(smith, 'Craft for 24 HP')
  await press(smith, 'Trade')
  await press(smith, 'Make the link')
  const friend = await visit(await smith.getByLabel('On offer in town').inputValue(), PHONE)
  await press(friend, 'Take the wand')
  await expect(friend.getByText('Wand of Fire is yours.')).toBeVisible()
  await inspect(friend, 'offer')
  await expect(smith.getByText('Wand of Fire has a new owner.')).toBeVisible()

  await smith.getByRole('link', { name: 'Challenge a friend' }).click()
  await press(smith, 'Make the link')
  await smith.waitForURL(/\/duel\//)
  await friend.goto(smith.url())
  await smith.close()
  await press(friend, 'Choose your kit')
  const gift = { name: /level 3: 100% Fire/ }
  await friend.getByRole('button', gift).click()
  await inspect(friend, 'seat')
  await press(friend, 'Keep this kit')
  await press(friend, 'Take the seat')
  await expect(friend.getByText('Your kit', { exact: true })).toBeHidden()
  await expect(friend.getByRole('img', gift).first()).toBeVisible()

  await friend.goto('/forge')
  await press(friend, 'Destroy')
  await press(friend, 'Give it to Water')
  await expect(friend.getByText('No wands yet')).toBeVisible()
})
