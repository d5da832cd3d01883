import { button, card, goTo, hand, heading, resign, result } from './dueling.ts'
import { accountLink, enrol, field, link, signIn } from './enrolling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { test } from './seeding.ts'

const now = (page) => page.getByRole('region', { name: 'Now' })
const region = (page, name) => page.getByRole('region', { name })

test('a knockout runs from its form to its trophy', async ({ visit }) => {
  const ash = await enrol(visit, 'Ash')
  await goTo(ash, 'Compete', 'Tournaments')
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
  await card(ash, 'Flick').click()
  await card(birch, 'Parry').click()
  await expect(heading(birch, 'Round 2')).toBeVisible()
  await resign(birch)
  await expect(result(ash)).toContainText('Victory')
  await expect(now(cedar)).toContainText('You finished 3rd of 3')
  await expect(cedar.getByRole('link', { name: /^Replay/ })).toHaveCount(2)
  await heading(cedar, 'Ash').getByRole('link').click()
  await expect(region(cedar, 'Trophies')).toContainText('Midwinter Cup')
  await inspect(cedar, 'trophy')
})

test('a Swiss takes a latecomer, and counts its duelists down to a series’ next duel', async ({
  visit,
  seed,
}) => {
  const alder = await seed.account('Alder')
  const { id } = await alder.call('POST /api/tournaments', {
    body: { name: 'Thursday Swiss', discipline: 'wizardly', format: 'swiss', bestOf: 3 },
  })
  const early = await visit(`/tournament/${id}`, PHONE)
  await button(early, 'Join the tournament').click()
  await expect(now(early)).toContainText('You are in')
  for (const other of [alder, await seed.account('Burdock')])
    await other.tournaments.act(id, 'join')
  await alder.tournaments.act(id, 'start')

  const late = await visit(`/tournament/${id}`, PHONE)
  await field(late, 'Your name (optional)').fill('Comfrey')
  await button(late, 'Join for the next round').click()
  await expect(now(late)).toContainText('will be paired when this round ends')
  const columns = region(late, 'Standings').getByRole('columnheader')
  await expect(columns).toHaveText(['#', 'Entrant', 'Pts'])
  await late.getByText('Show the tie-breaks').click()
  await expect(columns).toContainText(['Bh', 'SB'])

  await card(early, 'Flick').click()
  const first = early.url()
  await seed.play(first.split('/').at(-1), 1, [alder, 'dodge'])
  await seed.resign(first.split('/').at(-1), alder)
  await expect(early.getByText(/^Duel 2 begins in \d+ seconds/)).toBeInViewport()
  await expect(early).not.toHaveURL(first)
  await alder.tournaments.act(id, 'cancel')
})

test('a rated league is edited, played, paused and corrected', async ({ visit, seed }) => {
  const page = await enrol(visit, 'Rowan')
  const inDialog = (name) => page.getByRole('dialog').getByRole('button', { name, exact: true })
  await page.goto('/tournaments/new')
  await field(page, 'Tournament name').fill('Winter League')
  await page.getByRole('radio', { name: /^League/ }).check()
  await page.getByRole('checkbox', { name: /^Rated/ }).check()
  await inspectBoth(page, 'league-form')
  await button(page, 'Open for sign-ups').click()
  await button(page, 'Edit').click()
  await page.getByLabel('Description').fill('One duel a week.\nThe winner buys the cake.')
  await inspectBoth(page, 'league-edit')
  await inDialog('Save').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(page.getByText('The winner buys the cake.')).toBeVisible()
  await button(page, 'Join the tournament').click()
  await expect(now(page)).toContainText('You are in')

  const id = page.url().split('/').at(-1)
  const others = []
  for (const name of ['Sorrel', 'Tansy', 'Vetch']) {
    others.push(await seed.account(name))
    await others.at(-1).tournaments.act(id, 'join')
  }
  await button(page, 'Start now').click()
  await inDialog('Start now').click()
  await expect(now(page)).toContainText('Your duel with Vetch is open. The round closes in 7 days')
  await link(page, 'Go to your duel').click()
  await expect(region(page, 'Fixture')).toContainText('neither scores')
  await card(page, 'Flick').click()
  await expect(region(page, 'Fixture').getByRole('row', { name: /^Vetch/ })).toContainText(
    'and counting',
  )
  await expect(region(page, 'Fixture')).toContainText('it is a draw')
  await inspectBoth(page, 'fixture')

  await seed.play(page.url().split('/').at(-1), 1, [others[2], 'parry'])
  await seed.resign(page.url().split('/').at(-1), others[2])
  await expect(result(page)).toContainText('1500 to 1662')
  await link(page, 'Back to the tournament').click()
  await button(page, 'Give longer').click()
  await inDialog('Move the deadline').click()
  await expect(now(page)).toContainText('closes in 8 days')
  await button(page, 'Correct a result').click()
  await page.getByRole('combobox', { name: 'Result' }).selectOption('draw')
  await page.getByLabel('Reason').fill('Vetch’s phone died')
  await inspectBoth(page, 'league-correct')
  await inDialog('Correct it').click()
  await expect(region(page, 'Standings').getByRole('row', { name: /Vetch/ })).toContainText('½')
  await button(page, 'Pause').click()
  await expect(now(page)).toContainText('is paused until you resume it.')
  await page.getByText('Organiser’s log').click()
  await expect(page.getByText('from “Won by Rowan” to “Drawn”')).toBeVisible()
  await inspectBoth(page, 'league')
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
    await goTo(page, 'Compete', 'Tournaments')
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
