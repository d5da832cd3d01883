import { button, region, result, showTab } from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'

const FOES = ['Orc', 'Goblin', 'Orc', 'Ogre', 'Archer', 'Orc', 'Goblin']

test('twelve fight in a forest on a phone, as the figures that they were given', async ({
  visit,
}) => {
  const gm = await visit('/tables', { ...PHONE, reducedMotion: 'reduce' })
  const dialog = gm.getByRole('dialog')
  await gm.getByLabel('Name of the table').fill('The Wild Road')
  await button(gm, 'Open the table').click()
  await gm.getByRole('radio', { name: 'Sculpted Spells' }).check()
  const party = ['wizard', 'fighter', 'cleric', 'thief'].map((figure, nth) => ({
    name: ['Ysolde', 'Bram', 'Oriel', 'Wren'][nth],
    guise: { figure },
    // Too weak to end the fight in one round.
    sheets: { sculpt: { gifted: 1 } },
  }))
  const buffer = Buffer.from(JSON.stringify({ characters: party }))
  await gm.locator('input[type=file]').setInputFiles({ name: 'cast.json', mimeType: '', buffer })
  await expect(region(gm, 'The party').getByRole('article')).toHaveCount(4)
  const npcs = region(gm, 'Your NPCs')
  for (const [count, kind] of [...FOES, 'Pyromancer'].entries()) {
    await button(npcs, `Add ${kind}`).click()
    await expect(npcs.getByRole('article')).toHaveCount(count + 1)
  }

  await button(npcs.getByRole('article', { name: 'Pyromancer' }), 'Look').click()
  await dialog.getByRole('radio', { name: 'Dragon' }).check()
  await dialog.getByRole('radio', { name: 'Ochre' }).check()
  await inspectBoth(gm, 'guise')
  await button(dialog, 'Save').click()
  await expect(dialog).toBeHidden()
  await gm.setViewportSize(PHONE.viewport)

  await showTab(gm, 'Table')
  await button(gm, 'Prepare an encounter').click()
  await gm.getByLabel('Name of the encounter').fill('The toll bridge')
  await gm.getByLabel('When Pyromancer comes').selectOption('In reserve')
  await button(dialog, /^All NPCs to (?!you)/)
    .first()
    .click()
  for (const name of ['Bram', 'Oriel', 'Wren'])
    await gm.getByLabel(`Who plays ${name}`).selectOption({ index: 1 })
  await gm.getByRole('radio', { name: 'Forest' }).check()
  await inspect(gm, 'prepare')
  await button(dialog, 'Save').click()
  await expect(region(gm, 'Prepared encounters')).toContainText('In reserve: Pyromancer.')
  await inspectBoth(gm, 'prepared')
  await button(gm, 'Begin…').click()
  await button(dialog, 'Begin').click()

  await button(gm, 'Reinforce').click()
  await button(gm, 'Bring them in').click()
  await expect(region(gm, 'Seat 12, Green side')).toContainText('Pyromancer')
  await expect(button(gm, 'Reinforce')).toBeHidden()
  await expect(gm.locator('#forest-night')).toBeAttached()
  const { seats } = await gm.evaluate(async () => {
    const id = location.pathname.split('/').at(-1)
    return (await fetch(`/api/matches/${id}`)).json()
  })
  expect(
    seats
      .slice(6)
      .map(({ guise }) => guise.figure)
      .join(),
  ).toBe('orc,ogre,thief,orc,goblin,dragon')
  expect(seats[11].guise.look.robe).toBe('ochre')
  await expect(gm.getByRole('group', { name: 'Target' })).toContainText(/Orc 3.*Pyromancer/)
  await button(gm, 'Lock in').click()
  await expect(region(gm, 'Round log')).toContainText('Ysolde')
  await inspectBoth(gm, 'twelve')

  await button(gm, 'End').click()
  await button(dialog, 'End').click()
  await expect(result(gm)).toBeVisible()
  await gm.goto(`/replay/${gm.url().split('/').at(-1)}`)
  await expect(region(gm, 'Seat 11, Green side')).toBeVisible()
  await expect(region(gm, 'Seat 12, Green side')).toBeHidden()
})
