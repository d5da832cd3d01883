import { goTo, heading, region } from './dueling.ts'
import { enrol } from './enrolling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspectBoth } from './inspect.ts'
import { test } from './seeding.ts'

const titles = (page) => page.getByRole('main').getByRole('heading', { level: 2 })
const ALWAYS = ['Today’s puzzle', 'The Academy', 'Choose your opponent', 'More schools of magic']

test('a member’s home leaves out what is empty, and has their club in order', async ({
  visit,
  seed,
}) => {
  const page = await enrol(visit, 'Rowan', PHONE)
  await expect(titles(page)).toHaveText(ALWAYS)

  const [elm, fir] = await Promise.all(['Elm', 'Fir'].map(seed.account))
  const fought = await seed.friendly(elm, fir)
  await seed.play(fought, 1, [elm, 'dodge'], [fir, 'dodge'])
  await seed.resign(fought, elm)
  await seed.friendly(elm, fir)
  for (const host of [elm, fir])
    await host.call('POST /api/matches', {
      body: { discipline: 'wizardly', posted: true, clock: 'days1' },
    })
  const body = { name: 'Midwinter Cup', discipline: 'wizardly', format: 'swiss' }
  await elm.call('POST /api/tournaments', { body })
  await page.getByRole('button', { name: 'Duel Elm' }).click()
  await expect(heading(page, 'Round 1')).toBeVisible()

  // Under a duel the bar is at the foot of the page.
  await goTo(page, 'Game master')
  await page.getByLabel('Name of the table').fill('The Sunken Academy')
  await page.getByRole('button', { name: 'Open the table' }).click()
  await page.waitForURL(/\/table\//)
  await page.goto('/')
  await expect(titles(page)).toHaveText([
    'Your unfinished duels',
    'The board',
    'Online now',
    'Now and next',
    'Your tables',
    'Duels under way',
    'Recent results',
    ...ALWAYS,
  ])
  await expect(region(page, 'Your move').getByRole('link')).toBeInViewport()
  await expect(region(page, 'Recent results')).toContainText('Fir beat Elm')
  await inspectBoth(page, 'member')
})
