import { download } from './download.ts'
import { button, heading, log, region, unfoldRecord } from './dueling.ts'
import { link } from './enrolling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect } from './inspect.ts'
import { PASSWORD, test } from './seeding.ts'

test('a rated duel is on the ladder, in both profiles and in a replay', async ({ visit, seed }) => {
  const page = await visit('/ladder', PHONE)
  await expect(heading(page, 'The top line is still blank')).toBeVisible()
  await inspect(page, 'ladder-empty')

  const [winner, loser] = ['Dr. O’Wren-Ælf Jr.', 'ساحر الليل']
  const [wren, night] = [await seed.account(winner), await seed.account(loser)]
  const id = await seed.pair(wren, night)
  await seed.play(id, 1, [wren, 'lunge'], [night, 'flick'])
  await seed.play(id, 2, [wren, 'parry'], [night, 'dodge'])
  await seed.resign(id, night)

  await page.evaluate(
    (body) =>
      fetch('/api/sessions', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      }),
    JSON.stringify({ name: loser, password: PASSWORD }),
  )
  await page.reload()
  const rows = page.locator('tbody tr')
  await expect(rows).toHaveText([
    `–${winner}4 duels to placeBasic1–01662?`,
    `–${loser} you4 duels to placeBasic0–11338?`,
  ])
  await expect(page.getByText('You are 5 wins away')).toBeVisible()
  await link(page, 'Where am I?').click()
  await expect(rows.last().getByRole('link')).toBeFocused()
  await inspect(page, 'ladder')
  expect(await download(link(page, /as CSV/))).toContain(`\n${loser},2,1338,`)

  const search = page.getByRole('searchbox')
  await search.fill('<b>%41&')
  await expect(page.getByText('Nobody on the ladder has “<b>%41&” in their name.')).toBeVisible()
  await search.fill('wren')
  await expect(rows).toHaveCount(1)

  await link(page, winner).click()
  await page.reload()
  await expect(heading(page, winner)).toBeVisible()
  await expect(region(page, 'Rank')).toContainText('4 more wins to Skilled')
  await expect(region(page, 'Head to head')).toContainText(`vs ${loser} you1–0`)
  await expect(region(page, 'Scouting')).toContainText('Too few duels to tell', {
    timeout: 150_000,
  })
  await expect(page.getByRole('img', { name: 'lowest 1500, highest 1662' })).toBeVisible()
  await expect(region(page, 'Duels')).toContainText('+162')
  await expect(link(page, 'Challenge to a duel')).toHaveAttribute(
    'href',
    `/new?invite=${encodeURIComponent(winner)}`,
  )
  await expect(link(page, 'Administer')).toBeHidden()
  await inspect(page, 'profile')

  await link(page, 'Replay').click()
  await expect(heading(page, 'Before the first round')).toBeVisible()
  await expect(page.getByText('30/30 HP')).toHaveCount(2)
  await page.keyboard.press('ArrowRight')
  await expect(page).toHaveURL(`/replay/${id}?round=1`)
  await page.reload()
  await expect(log(page)).toHaveCount(1)
  await expect(log(page)).toContainText(`\u2068${loser}\u2069 −9 HP`)
  await expect(page.getByText('21/30 HP')).toBeVisible()
  await expect(page.getByText('Winner', { exact: true })).toBeHidden()
  await inspect(page, 'replay')
  await button(page, 'Play').click()
  await expect(page.getByText('Winner', { exact: true })).toBeVisible()
  await log(page).last().click()
  await expect(page).toHaveURL(`/replay/${id}?round=1`)
  await expect(page.getByText('21/30 HP')).toBeVisible()
  await page.getByRole('slider').fill('0')
  await expect(log(page)).toHaveCount(0)

  await unfoldRecord(page)
  expect(JSON.parse(await download(link(page, 'Download the record'))).id).toBe(id)
})

test('a wrong address or a failing server is named as such', async ({ visit, excused }) => {
  excused.push(/status of (404|502)/)
  const page = await visit('/players/Nobody')
  await expect(heading(page, 'This duelist cannot be shown')).toBeVisible()
  await page.goto('/replay/nothing')
  await expect(heading(page, 'This replay cannot be shown')).toBeVisible()
  await page.route('**/api/lobby', (route) => route.fulfill({ status: 502 }))
  await link(page, 'Watch').click()
  await expect(heading(page, 'The hall is out of sight')).toBeVisible()
})
