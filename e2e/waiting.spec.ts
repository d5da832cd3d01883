import {
  button,
  card,
  challengeLink,
  hand,
  heading,
  log,
  pickName,
  region,
  resign,
  result,
  startDuel,
  takeSeat,
} from './dueling.ts'
import { expect, OUTAGE, PHONE, test } from './fixtures.ts'
import { inspectBoth } from './inspect.ts'

/** A headless tab is never hidden, so it is told that it is. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, hidden)

async function challenge(visit) {
  const ash = await visit('/', PHONE)
  await pickName(ash, 'Ash')
  await button(ash, 'Challenge a friend').click()
  return { ash, link: await challengeLink(ash) }
}

test('a duel waits for a host whose phone is in a pocket', async ({ visit }) => {
  const { ash, link } = await challenge(visit)
  await expect(ash.getByRole('img', { name: 'The link as a QR code' })).toBeVisible()
  await inspectBoth(ash, 'invitation')
  await setHidden(ash, true)

  const birch = await visit(link, PHONE)
  await takeSeat(birch, 'Birch')
  await expect(birch.getByText('Waiting for Ash')).toBeInViewport()
  await expect(region(birch, 'Waiting')).toContainText('Ash is away')
  await expect(birch.getByRole('timer')).toHaveCount(0)
  await expect(button(birch, 'Resign')).toHaveCount(0)
  await inspectBoth(birch, 'waiting')
  await card(birch, 'Flick').click()
  await expect(ash.getByRole('log')).toContainText('Birch locked in.')
  await expect(ash.getByRole('timer')).toHaveCount(0)

  await setHidden(ash, false)
  for (const page of [ash, birch]) await expect(page.getByRole('timer')).toBeVisible()
  await expect(region(birch, 'Waiting')).toHaveCount(0)
  await card(ash, 'Parry').click()
  await expect(log(birch)).toHaveCount(1)
})

test('one who tires of waiting calls it off, and the host can offer another', async ({ visit }) => {
  const { ash, link } = await challenge(visit)
  // The channel shows their duel, but they cannot play it there.
  await ash.goto('/tv')
  const birch = await visit(link)
  await takeSeat(birch, 'Birch')
  await card(birch, 'Lunge').click()
  await button(birch, 'Call it off').click()
  await birch.getByRole('dialog').getByRole('button', { name: 'Call it off' }).click()
  await expect(result(birch)).toContainText('You called the duel off.')

  await ash.goto(link)
  await expect(result(ash)).toContainText('Birch called the duel off. Nobody wins or loses.')
  await inspectBoth(ash, 'called-off')
  await button(ash, 'Offer another duel').click()
  await button(birch, 'Accept the rematch').click()
  for (const page of [ash, birch]) await expect(page.getByRole('timer')).toBeVisible()
})

test('calling off while offline is no defeat if the friend sits meanwhile', async ({
  visit,
  excused,
}) => {
  excused.push(OUTAGE)
  const { ash, link } = await challenge(visit)
  await ash.context().setOffline(true)
  await button(ash, 'Call it off').click()
  const birch = await visit(link)
  await takeSeat(birch, 'Birch')
  await ash.context().setOffline(false)
  await expect(result(birch)).toContainText('Ash called the duel off.')
  await expect(heading(ash, 'Called off')).toBeVisible()
})

test('a challenge that was withdrawn can be sent again', async ({ visit }) => {
  const { ash, link } = await challenge(visit)
  await button(ash, 'Call it off').click()
  await expect(result(ash)).toContainText('You withdrew the challenge.')
  await button(ash, 'Challenge again').click()
  expect(await challengeLink(ash)).not.toBe(link)
  await takeSeat(await visit(await challengeLink(ash)), 'Birch')
  await expect(hand(ash)).toBeVisible()
})

test('an offer of a rematch can be withdrawn, or declined', async ({ visit }) => {
  const { ash, birch } = await startDuel(visit)
  await resign(birch)
  await button(birch, 'Rematch').click()
  await expect(button(ash, 'Accept the rematch')).toBeVisible()
  await inspectBoth(ash, 'offered')
  await result(birch).getByRole('button', { name: 'Withdraw' }).click()
  await expect(result(ash)).toContainText('The offer of a rematch was withdrawn.')
  await button(ash, 'Rematch').click()
  await result(birch).getByRole('button', { name: 'Decline' }).click()
  await expect(result(ash)).toContainText('The rematch was declined.')
})
