import {
  button,
  challengeLink,
  goTo,
  heading,
  isOver,
  log,
  pickName,
  result,
  seatFields,
} from './dueling.ts'
import { enrol, link, signUp } from './enrolling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

const hand = (page) => page.getByRole('form', { name: 'Your moves' })

async function leave(page) {
  await button(page, 'Resign').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click()
}

test('friends and bots fill six seats, and one who is out watches the end', async ({ visit }) => {
  const ash = await visit('/new')
  await pickName(ash, 'Ash')
  await ash
    .getByRole('navigation', { name: 'Discipline' })
    .getByRole('link', { name: /Sculpt/ })
    .click()
  await ash.getByText('More terms: rules, seats and sides').click()
  await ash.getByRole('radio', { name: /^None/ }).check()
  for (let added = 0; added < 5; added++) await button(ash, 'Add a seat').click()
  await button(ash, 'Remove seat 7').click()
  for (const seat of ['Seat 3', 'Seat 5'])
    await seatFields(ash, seat).getByLabel('Side').selectOption('Green')
  await seatFields(ash, 'Seat 4').getByLabel('Side').selectOption('Crimson')
  await seatFields(ash, 'Seat 4').getByLabel('Taken by').selectOption('A friend')
  await inspect(ash, 'seat-fields')
  await button(ash, 'Make the link').click()

  const birch = await visit(await challengeLink(ash), PHONE)
  await birch.getByRole('radio', { name: 'Open seat 4' }).check()
  await birch.getByLabel('Your name (optional)').fill('Birch')
  await inspect(birch, 'choosing-a-seat')
  await button(birch, 'Take the seat').click()
  await expect(ash.getByRole('list', { name: 'Crimson side' })).toHaveText(/Ash.*Birch/)
  await expect(ash.getByText('1 to go')).toBeVisible()
  await inspect(ash, 'waiting')

  const cedar = await visit(await challengeLink(ash))
  await cedar.getByLabel('Your name (optional)').fill('Cedar')
  await button(cedar, 'Take the seat').click()
  await expect(hand(birch)).toBeVisible()
  await expect(hand(birch).getByRole('radio', { name: 'Guard', exact: true })).toBeInViewport()
  await inspect(birch, 'six-seats-phone')
  const heightOfPlate = async () =>
    (await birch.getByRole('region', { name: 'Seat 2,' }).boundingBox()).height
  const brief = await heightOfPlate()
  await button(birch, 'All figures').click()
  await expect.poll(heightOfPlate).toBeGreaterThan(brief)

  await leave(ash)
  await expect(ash.getByText('You are out, but the duel goes on.')).toBeVisible()
  await expect(cedar.getByRole('region', { name: 'Seat 1,' })).toContainText('Resigned')
  await expect(hand(ash)).toBeHidden()
  await expect(button(ash, 'Resign')).toBeHidden()
  for (const page of [birch, cedar]) {
    // Allies start too far back for a plain bolt.
    await hand(page).getByRole('radio', { name: 'Guard', exact: true }).check()
    await hand(page).locator('[type="submit"]').click()
  }
  for (const page of [ash, birch]) await expect(log(page)).toHaveCount(1)
  await inspect(cedar, 'six-seats')
  // Four against one can be over in a round.
  if (!(await isOver(birch))) await leave(birch)
  await expect(cedar.getByRole('region', { name: 'Seat 4,' })).toContainText(/Resigned|Out/)

  await expect(heading(cedar, 'Victory')).toBeVisible()
  await expect(heading(ash, 'Defeat')).toBeVisible()
  await expect(result(birch)).toContainText('Green wins')
  await inspect(birch, 'result-phone')

  await button(ash, 'Rematch').click()
  await expect(result(ash)).toContainText('Waiting for Cedar and Birch')
  const replay = await result(ash)
    .getByRole('link', { name: 'Watch the replay' })
    .getAttribute('href')
  for (const page of [birch, cedar]) await button(page, 'Accept the rematch').click()
  await expect(hand(ash)).toBeVisible()

  await ash.goto(`${replay}?round=1`)
  await expect(ash.getByRole('list', { name: 'Green side' })).toContainText('Cedar')
  await inspect(ash, 'replay')
})

test('the home page offers every discipline, and a rated duel keeps its own through signing up', async ({
  visit,
}) => {
  const page = await visit('/', PHONE)
  await expect(heading(page, 'More schools of magic')).toBeVisible()
  await inspect(page, 'home-phone')
  await link(page, /^Sculpted Spells/).click()
  await expect(button(page, 'Begin the duel')).toBeInViewport()
  await goTo(page, 'Compete', 'Rated duel')
  await expect(heading(page, 'Rated duel')).toBeVisible()
  await link(page, 'Sculpted Spells').click()
  await expect(page).toHaveURL('/queue/sculpt')
  await button(page, 'Find an opponent').click()
  await signUp(page, 'Rowan')
  await button(page, 'Saved. Find an opponent').click()
  await expect(heading(page, 'Seeking an opponent')).toBeVisible()
  await expect(page).toHaveURL('/queue/sculpt')

  // Joining another queue leaves this one, and it is in the other that a rival is met.
  await link(page, 'Wandplay').click()
  await button(page, 'Play a rated duel').click()
  const rival = await enrol(visit, 'Sorrel')
  await inspect(rival, 'home')
  await button(rival, 'Play a rated duel').click()
  await expect(heading(page, /^Wizardly Duel: /)).toBeAttached()
})

test('a phone shows a locked move after a reload, a whole reveal, and why the limit decides as it does', async ({
  visit,
}) => {
  const ash = await visit('/new/sculpt', { ...PHONE, reducedMotion: 'reduce' })
  await pickName(ash, 'Ash')
  await ash.getByText('More terms: rules, seats and sides').click()
  await button(ash, 'Add a seat').click()
  await seatFields(ash, 'Seat 3').getByLabel('Side').selectOption({ index: 2 })
  await ash.getByRole('spinbutton', { name: /Round limit/ }).fill('1')
  await button(ash, 'Make the link').click()
  const birch = await visit(await challengeLink(ash))
  await birch.getByLabel('Your name (optional)').fill('Birch')
  await button(birch, 'Take the seat').click()

  await hand(ash)
    .getByRole('radio', { name: /Sculptor/ })
    .check()
  await button(ash, 'Lock in').click()
  await expect(hand(ash)).toContainText('Locked in.')
  await expect(birch.getByRole('region', { name: 'Seat 1,' })).toContainText('Locked in')
  await ash.reload()
  await expect(hand(ash)).toContainText(/Your move: .*, at The Sculptor/)
  await inspect(ash, 'locked-move')

  await button(birch, 'Lock in').click()
  await expect(ash.getByText(/greatest share .* wins: Ash \d.*; Birch \d/)).toBeVisible()
  const reveal = ash.getByRole('region', { name: 'Last reveal' })
  expect(await reveal.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(2)
  await inspect(ash, 'round-limit')
})
