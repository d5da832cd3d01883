import { button, heading, log, result, seatFields, unfoldTerms } from './dueling.ts'
import { DESKTOP, expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

const hand = (page) => page.getByRole('form', { name: 'Your moves' })
const words = (page) => page.getByRole('textbox', { name: 'Incantation' })
const word = (page, name) => hand(page).getByRole('button', { name: new RegExp(`^${name} `) })

const WANDS = [
  { level: 4, shares: { fire: 50, water: 50 } },
  { level: 4, shares: { athletics: 50, truth: 50 } },
]

/** From inside the page, which alone can resolve the test server's name. */
const post = (page, path, body) =>
  page.evaluate(
    async ([path, body]) => {
      const headers = { 'content-type': 'application/json' }
      return (await fetch(path, { method: 'POST', headers, body })).json()
    },
    [path, JSON.stringify(body)],
  )

test('words are tapped or typed, a slip backfires, and the duel ends', async ({ visit }) => {
  const page = await visit('/', PHONE)
  await post(page, '/api/guests', {})
  const made = await post(page, '/api/matches', {
    discipline: 'incantation',
    opponent: 'npc',
    clock: 'none',
    rules: { roundLimit: 3 },
    // Left to chance, the opponent may bring webs, and a duelist whom they hold cannot type.
    duelists: [{ wands: WANDS }, { hp: 900, wands: [] }],
  })
  await page.goto(`/duel/${made.id}`)

  for (const name of ['Ignatia', 'Aquest']) await word(page, name).click()
  await expect(hand(page)).toContainText('Scalding Steam: 4–24')
  await word(page, 'Diminius').click()
  await expect(words(page)).toHaveValue('Ignatia Aquest Diminius')
  await inspect(page, 'phone')
  await button(page, 'Cast').click()

  await expect(heading(page, 'Round 2')).toBeVisible()
  await words(page).fill('diminius ignatia')
  await expect(hand(page)).toContainText('it will backfire')
  await words(page).press('Enter')
  await expect(log(page).filter({ hasText: 'the words are out of order' })).toHaveCount(1)

  await page.setViewportSize(DESKTOP.viewport)
  await words(page).fill('FUGODIA, roga!')
  await inspect(page, 'desktop')
  await words(page).press('Enter')
  await expect(result(page)).toBeVisible()
})

test('by heart, the words are typed, and nothing reminds the player of them', async ({ visit }) => {
  const page = await visit('/', PHONE)
  await post(page, '/api/guests', {})
  const terms = {
    rules: { byHeart: true, backfire: 0 },
    duelists: [{ wands: WANDS }, { wands: [] }],
  }
  const made = await post(page, '/api/matches', {
    discipline: 'incantation',
    opponent: 'npc',
    ...terms,
  })
  await page.goto(`/duel/${made.id}`)
  await words(page).fill('ignatia aquest')
  await words(page).press('Enter')
  await expect(heading(page, 'Round 2')).toBeVisible()
  await expect(hand(page).getByRole('button')).toHaveText([/^Wait/, 'Cast'])
  await expect(page.getByRole('region', { name: 'Round log' })).toContainText(
    'when the duel is over',
  )
  await expect(page.getByText('Your spell', { exact: true })).toBeVisible()
  await expect(hand(page)).not.toContainText(/Scalding|Already cast/)
  await inspect(page, 'by-heart')
})

test('a host’s terms outlast a visit to the forge, and the rules page is accessible', async ({
  visit,
}) => {
  const page = await visit('/rules/incantation', PHONE)
  await expect(heading(page, 'Named spells')).toBeVisible()
  await inspect(page, 'rules')

  await page.goto('/new/incantation')
  await unfoldTerms(page)
  await seatFields(page, 'You').getByLabel('HP').fill('55')
  await page.getByLabel('Charges').fill('4')
  await button(page, 'Add a seat').click()
  await page.getByLabel('By heart').check()
  await inspect(page, 'terms')
  await button(page, 'Choose your kit').click()
  await page.getByRole('link', { name: 'Visit the forge' }).click()
  await expect(page).toHaveTitle(/^The forge/)
  await page.getByRole('link', { name: 'Challenge a friend' }).click()
  await button(page, 'Make the link').click()
  await expect(page.getByText('Late ones backfire.')).toBeVisible()
  await expect(page.getByText('55 of 55 HP')).toBeVisible()
  await expect(page.getByText('4 a wand')).toBeVisible()
  await expect(page.getByRole('group', { name: 'Your kit' })).toBeVisible()
  await inspect(page, 'invitation')
})

test('the kit can be chosen on the way to a rated duel', async ({ visit }) => {
  const page = await visit('/queue/incantation', PHONE)
  const barrow = { name: /50% Earth, 50% Blood/ }
  await button(page, 'Choose your kit').click()
  await page.getByRole('dialog').getByRole('button', barrow).click()
  await button(page, 'Keep this kit').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByRole('group', { name: 'Your kit' }).getByRole('img', barrow)).toBeVisible()
  await inspect(page, 'queue')
})
