import { button, card, challengeLink, hand, heading, pickName, takeSeat } from './dueling.ts'
import { field, link, signUp } from './enrolling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

const group = (page, name) => page.getByRole('region', { name, exact: true }).getByRole('link')

async function challenge(page, length) {
  await page.goto('/new')
  await page.getByRole('radio', { name: 'Slow' }).check()
  await page.getByRole('radio', { name: length }).check()
  await inspect(page, 'terms')
  await button(page, 'Make the link').click()
  return challengeLink(page)
}

test('slow duels call a guest back, in order, wherever they are', async ({ visit }) => {
  const ash = await visit('/', PHONE)
  await pickName(ash, 'Ash')
  const week = await challenge(ash, '7 days')
  const day = await challenge(ash, '1 day')
  await expect(ash.getByText('this duel lives in this browser')).toBeVisible()
  await expect(button(ash, 'Copy link')).toBeInViewport()
  await inspect(ash, 'challenge')
  await Promise.all([ash.waitForResponse('**/api/turns'), ash.goto('/rules')])

  const birch = await visit(week)
  await expect(birch.getByText('You will have 7 days a round.')).toBeVisible()
  await takeSeat(birch, 'Birch')
  await expect(birch.getByRole('timer')).toHaveText(/^(7 d|6 d 23 h)$/)
  await expect(ash).toHaveTitle(/^\(1\) Rules/)
  await expect(ash.getByRole('alert')).toContainText('Birch took your challenge')
  await birch.goto(day)
  await takeSeat(birch, 'Birch')
  await card(birch, 'Flick').click()
  await expect(birch.getByRole('link', { name: 'Next duel' })).toBeVisible()
  await inspect(birch, 'moved')
  await expect(ash).toHaveTitle(/^\(2\) /)

  await ash.goto('/')
  await expect(button(ash, 'Inbox: 2 unread')).toBeVisible()
  await expect(group(ash, 'Your move')).toHaveText([
    /(1 d|23 h \d+ min) left/,
    /(7 d|6 d 23 h) left/,
  ])
  await group(ash, 'Your move').first().click()
  await card(ash, 'Dodge').click()
  await expect(heading(ash, 'Round 2')).toBeVisible()
  await card(ash, 'Parry').click()
  await expect(ash).toHaveTitle(/^\(1\) Ash vs Birch/)
  await inspect(ash, 'moved-phone')
  await ash.getByRole('link', { name: 'Next duel' }).click()
  await expect(ash).toHaveURL(week)

  await ash.goto('/')
  await expect(group(ash, 'Waiting on others')).toHaveCount(1)
  await ash.getByText('Alert me on my turn').click()
  await ash.getByRole('checkbox', { name: 'Notification' }).click()
  await expect(ash.getByRole('alert')).toContainText('only over HTTPS')
  await expect(ash.getByRole('checkbox', { name: 'Notification' })).not.toBeChecked()
  await inspect(ash, 'home-phone')
  await birch.goto('/')
  await expect(group(birch, 'Your move')).toHaveCount(2)
  await inspect(birch, 'home')

  await birch.goto('/signup')
  await expect(field(birch, 'Name')).toHaveValue('Birch')
  await signUp(birch, 'Birch Unhurried')
  await button(birch, 'I have saved it').click()
  await expect(group(birch, 'Your move')).toHaveCount(2)
})

/** Hides the tab, and notes what it plays. */
function eavesdrop() {
  Object.defineProperty(document, 'hidden', { value: true })
  const heard = { notes: 0 }
  Object.assign(window, { heard })
  window.OscillatorNode = class extends OscillatorNode {
    start(at) {
      heard.notes++
      super.start(at)
    }
  }
}

test('a host who has wandered off gets one chime for all their tabs', async ({ visit }) => {
  const ash = await visit('/', PHONE)
  await ash.context().addInitScript(eavesdrop)
  await button(ash, 'Challenge a friend').click()
  const url = await challengeLink(ash)
  await ash.getByText('Alert me on my turn').click()
  await ash.getByRole('checkbox', { name: 'Sound' }).click()
  await expect(ash.getByRole('checkbox', { name: 'Sound' })).toBeChecked()
  const tabs = [ash, await ash.context().newPage()]
  for (const tab of tabs) {
    await Promise.all([tab.waitForResponse('**/api/turns'), tab.goto('/rules')])
    await tab.getByRole('heading', { level: 1 }).click()
  }

  await takeSeat(await visit(url), 'Birch')
  for (const tab of tabs)
    await expect(tab.getByRole('alert')).toContainText('The clock waits for you')
  const heard = (key) => Promise.all(tabs.map((tab) => tab.evaluate(key)))
  await expect.poll(async () => (await heard('heard.notes')).sort()).toEqual([0, 2])
  await link(ash, 'Go to the duel').click()
  await expect(hand(ash)).toBeVisible()
})
