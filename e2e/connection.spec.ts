import {
  button,
  card,
  challengeLink,
  hand,
  heading,
  log,
  offlineNotice,
  playRound,
  startDuel,
  takeSeat,
} from './dueling.ts'
import { expect, OUTAGE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

test('a move made while the server is away is sent when it is back', async ({
  visit,
  server,
  excused,
}) => {
  const { ash, birch } = await startDuel(visit)
  await card(birch, 'Parry').click()
  await expect(hand(birch)).toContainText('Parry locked in')

  excused.push(OUTAGE)
  await server.stop()
  await expect(offlineNotice(ash)).toBeVisible()
  await card(ash, 'Swish').click()
  await expect(offlineNotice(ash)).toContainText('Your move will be sent')
  await inspect(ash, 'offline')

  await server.start()
  for (const page of [ash, birch]) {
    await expect(log(page)).toContainText(['Ash’s Swish sweeps Birch’s Parry away'])
    await expect(page.getByRole('alert')).toHaveCount(0)
  }
})

test('a player who loses the network catches up on return', async ({ visit, excused }) => {
  const { ash, birch } = await startDuel(visit)
  await card(ash, 'Feint').click()
  await expect(hand(ash)).toContainText('Feint locked in')

  excused.push(OUTAGE)
  await ash.context().setOffline(true)
  await expect(offlineNotice(ash)).toBeVisible()
  await playRound(1, [birch, 'Dodge'])
  await ash.context().setOffline(false)
  await playRound(2, [ash, 'Flick'], [birch, 'Parry'])
})

test('a second tab holds the same seat', async ({ visit }) => {
  const { ash, birch, link } = await startDuel(visit)
  const second = await ash.context().newPage()
  await second.goto(link)
  await card(second, 'Lunge').click()
  await expect(hand(ash)).toContainText('Lunge locked in')
  await playRound(1, [birch, 'Flick'])
  await playRound(2, [ash, 'Parry'], [birch, 'Dodge'])
  await expect(log(second)).toHaveCount(2)
})

test('a tab that was only watching takes up a seat taken in another', async ({ visit }) => {
  const host = await visit('/')
  await button(host, 'Challenge a friend').click()
  const link = await challengeLink(host)
  const first = await visit(link)
  await expect(button(first, 'Take the seat')).toBeVisible()
  const second = await first.context().newPage()
  await second.goto(link)
  await takeSeat(second, 'Birch')
  await expect(heading(first, /^Round \d/)).toBeVisible()

  // A headless tab is never hidden, so it is told that it has been brought forward.
  await expect(async () => {
    await first.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
    await expect(hand(first)).toBeVisible({ timeout: 1000 })
  }).toPass()
})
