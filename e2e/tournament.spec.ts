import { button, hand, heading, resign, result } from './dueling.ts'
import { accountLink, enrol, field, link, signIn } from './enrolling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect } from './inspect.ts'
import { test } from './seeding.ts'

const now = (page) => page.getByRole('region', { name: 'Now' })
const region = (page, name) => page.getByRole('region', { name })

test('a knockout runs from its form to its trophy', async ({ visit }) => {
  const ash = await enrol(visit, 'Ash')
  await link(ash, 'Tournaments').click()
  await link(ash, 'Open a tournament').click()
  await field(ash, 'Tournament name').fill('Midwinter Cup')
  // The name goes along to another discipline's form, and back.
  await link(ash, 'Sculpted Spells').click()
  await expect(ash.getByLabel('Start Far apart')).toBeAttached()
  await expect(field(ash, 'Tournament name')).toHaveValue('Midwinter Cup')
  await link(ash, 'Wizardly Duel').click()
  await expect(ash.getByLabel('Perks')).not.toBeChecked()
  await inspect(ash, 'form')
  await button(ash, 'Open for sign-ups').click()
  await button(ash, 'Join the tournament').click()
  await expect(region(ash, 'You run this')).toContainText('at least two entrants, and this has one')
  await expect(now(ash)).toContainText('It begins when you start it.')
  await expect(region(ash, 'Terms')).toContainText('Each duelist')

  const url = await field(ash, 'Sign-up link').inputValue()
  const join = async (name) => {
    const page = await visit(url, PHONE)
    await field(page, 'Your name (optional)').fill(name)
    await button(page, 'Join the tournament').click()
    await expect(region(ash, 'Entrants')).toContainText(name)
    return page
  }
  const birch = await join('Birch')
  const cedar = await join('Cedar')
  await link(cedar, 'Wandplay').click()
  await button(cedar, 'Duel The Dicer').click()
  await expect(hand(cedar)).toBeVisible()
  const practice = cedar.url()
  await button(ash, 'Start now').click()
  await ash.getByRole('dialog').getByRole('button', { name: 'Start now' }).click()
  await expect(now(ash)).toContainText('You have a bye')
  await expect(now(birch)).toContainText(/Your duel with Cedar begins in \d+ seconds/)

  // Birch wanders off and is fetched. Cedar, who is dueling, is only told, until she comes back.
  await birch.goto('/rules')
  await expect(hand(birch)).toBeVisible()
  await expect(link(ash, 'Watch Birch against Cedar')).toBeVisible()
  await expect(cedar.getByRole('alert')).toHaveText([/^Your duel has begun .* Midwinter Cup/])
  const [notice, round] = await Promise.all(
    [cedar.getByRole('alert'), heading(cedar, 'Round 1')].map((part) => part.boundingBox()),
  )
  expect(notice.y + notice.height).toBeLessThanOrEqual(round.y)
  await inspect(cedar, 'called')
  expect(cedar.url()).toBe(practice)
  await cedar.goto('/ladder')
  await expect(cedar).toHaveURL(birch.url())

  await resign(cedar)
  await expect(button(cedar, 'Rematch')).toHaveCount(0)
  await link(cedar, 'Back to the tournament').click()
  await expect(now(cedar)).toContainText('You are out')
  await expect(region(cedar, 'Bracket').getByRole('listitem')).toHaveCount(2)
  await inspect(cedar, 'bracket')

  await expect(hand(ash)).toBeVisible()
  await expect(link(ash, 'Midwinter Cup')).toBeVisible()
  await expect(birch).toHaveURL(ash.url())
  await resign(birch)
  await expect(result(ash)).toContainText('Victory')
  await expect(now(cedar)).toContainText('You finished 3rd of 3')
  await expect(cedar.getByRole('link', { name: /^Replay/ })).toHaveCount(2)
  await heading(cedar, 'Ash').getByRole('link').click()
  await expect(region(cedar, 'Trophies')).toContainText('Midwinter Cup')
  await inspect(cedar, 'trophy')
})

test('a half-typed tournament is not shown to the next to sign in', async ({
  visit,
  seed,
  excused,
}) => {
  excused.push(/status of 401/)
  await seed.account('Campion')
  const page = await enrol(visit, 'Teasel')
  const openForm = async () => {
    await link(page, 'Tournaments').click()
    await link(page, 'Open a tournament').click()
  }
  await openForm()
  await field(page, 'Tournament name').fill('Surprise Cup')
  await accountLink(page, 'Teasel').click()
  await button(page, 'Sign out').click()
  await link(page, 'Sign in').click()
  await signIn(page, 'Campion')
  await expect(accountLink(page, 'Campion')).toBeVisible()
  await openForm()
  await expect(field(page, 'Tournament name')).toHaveValue('')
})
