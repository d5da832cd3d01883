import { button, isOver, log, region, result, seatFields, unfoldTerms } from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

const visiting = { ...PHONE, reducedMotion: 'reduce' } as const

test('a player brings a calling, sees a spell’s odds, and fights the hard opponent out', async ({
  visit,
}) => {
  const page = await visit('/new/devices', visiting)
  await page.getByRole('radio', { name: /The computer/ }).check()
  await page.getByRole('radio', { name: /The Castellan/ }).check()
  await button(page, 'Choose your calling').click()
  await page.getByRole('radio', { name: /^Magic-user/ }).check()
  await inspect(page, 'devices-calling')
  await button(page, 'Keep this calling').click()
  await expect(page.getByRole('group', { name: 'Your calling' })).toContainText('wand +3')
  await button(page, 'Begin the duel').click()

  await expect(page.getByRole('region', { name: /^Seat 1/ })).toContainText('Sunlance ×2')
  await button(page, /^Sunlance/).click()
  await expect(region(page, 'Options and odds')).toContainText('deflects: 60% turned aside')
  await expect(button(page, 'Lock in')).toHaveAccessibleDescription(/lands unless deflected/)
  await inspect(page, 'devices-hand')

  const strokes = [/^Sunlance/, /^Sunlance/, ...Array(8).fill(/^Force Darts/)]
  for (let round = 1; !(await isOver(page)); round++) {
    await button(page, strokes[round - 1] ?? /^Attack/).click()
    await button(page, 'Lock in').click()
    await expect(log(page)).toHaveCount(round)
  }
  await expect(region(page, 'Last reveal')).toContainText('slain')
  await expect(result(page)).toBeVisible()
  await inspect(page, 'devices-result')
})

test('a held deflection’s question shows the round so far, and names its targets', async ({
  visit,
}) => {
  const page = await visit('/new/devices', visiting)
  await page.getByRole('radio', { name: /The computer/ }).check()
  await unfoldTerms(page)
  await button(page, 'Add a seat').click()
  await seatFields(page, 'You').getByLabel('Character').selectOption('Magic-user')
  await seatFields(page, 'The Warden').getByLabel('Character').selectOption('Ogre')
  await seatFields(page, 'Seat 3').getByLabel('Character').selectOption('Skeleton')
  await seatFields(page, 'Seat 3').getByLabel('Side').selectOption('1')
  await button(page, 'Begin the duel').click()

  // A wand is held against spells alone, so neither foe can spend it.
  await button(page, /^Deflect/).click()
  await page.getByRole('radio', { name: 'Hold: ask me' }).check()
  await expect(button(page, 'Lock in')).toHaveAccessibleDescription(/a spell but no blow/)
  await button(page, 'Lock in').click()
  await expect(region(page, 'Last reveal')).toContainText('Round 1 so far')
  await inspect(page, 'devices-question')
  await button(page, /^Cast Force Darts/).click()
  await button(page, /^The Warden 2: monster/).click()
  await expect(log(page)).toHaveCount(1)
  await expect(region(page, 'Last reveal')).not.toContainText('so far')
})
