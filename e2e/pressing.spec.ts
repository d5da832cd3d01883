import {
  button,
  card,
  hand,
  heading,
  log,
  offlineNotice,
  playRound,
  result,
  startDuel,
} from './dueling.ts'
import { accountLink, enrol } from './enrolling.ts'
import { expect, OUTAGE, PHONE } from './fixtures.ts'
import { inspect } from './inspect.ts'
import { PASSWORD, test } from './seeding.ts'
import { tapTwice, twice } from './twice.ts'

/** A line that can stop carrying without closing, and then deliver all that was put into it. */
async function frayLine(page) {
  let held = null
  const pass = (to) => (message) => (held ? held.push(() => to.send(message)) : to.send(message))
  await page.routeWebSocket(/socket\.io/, (near) => {
    const far = near.connectToServer()
    near.onMessage(pass(far))
    far.onMessage(pass(near))
    // A dead line carries no goodbye either.
    near.onClose(() => (held ? held.push(() => far.close()) : far.close()))
  })
  await page.reload()
  await expect(hand(page)).toBeVisible()
  return {
    drop() {
      held = []
    },
    mend() {
      const late = held
      held = null
      for (const deliver of late) deliver()
    },
  }
}

test('a double press plays one round, by finger or by key, and a quick player is not held up', async ({
  visit,
}) => {
  const page = await visit('/', PHONE)
  await button(page, 'Duel The Dicer').click()
  await tapTwice(card(page, 'Lunge'), () => expect(log(page)).toHaveCount(1))
  await expect(log(page)).toHaveCount(1)

  const key = (key) => (input, timestamp) =>
    input.send('Input.dispatchKeyEvent', { type: 'keyDown', key, timestamp })
  await twice(page, key('1'), () => expect(log(page)).toHaveCount(2))
  await expect(log(page)).toHaveCount(2)

  const keys = [key('2'), key('3')]
  await twice(
    page,
    (...stamped) => keys.shift()(...stamped),
    () => expect(log(page)).toHaveCount(3),
  )
  await expect(log(page)).toHaveCount(4)
})

test('a double tap skips no step of the tutorial, and crafts one wand', async ({ visit }) => {
  const page = await visit('/learn/tutorial', PHONE)
  await tapTwice(card(page, 'Parry'), () => expect(button(page, 'Continue')).toBeVisible())
  await tapTwice(button(page, 'Continue'), () => expect(page.getByText('Step 2 of')).toBeVisible())
  await expect(button(page, /Continue|Try again/)).toBeHidden()

  await page.goto('/forge')
  const count = page.getByText(/^1 of \d+$/)
  await tapTwice(button(page, /^Craft for/), () => expect(count).toBeVisible())
  await page.reload()
  await expect(count).toBeVisible()
})

test('a resignation that was given up is never sent', async ({ visit, excused }) => {
  const { ash, birch } = await startDuel(visit, undefined, PHONE)
  async function resignAndRelent() {
    await button(ash, 'Resign').click()
    await ash.getByRole('dialog').getByRole('button', { name: 'Resign' }).click()
    await expect(ash.getByRole('dialog')).toContainText('Waiting for the connection')
    await inspect(ash, 'resigning-offline')
    await button(ash, 'Fight on').click()
  }
  excused.push(OUTAGE)
  await ash.context().setOffline(true)
  await resignAndRelent()
  await ash.context().setOffline(false)
  await playRound(1, [ash, 'Parry'], [birch, 'Dodge'])

  const line = await frayLine(ash)
  line.drop()
  await resignAndRelent()
  line.mend()
  await playRound(2, [ash, 'Dodge'], [birch, 'Parry'])
  await expect(result(birch)).toBeHidden()
})

test('a silent drop is told, long before the socket would notice', async ({ visit }) => {
  const { ash, birch } = await startDuel(visit)
  const line = await frayLine(ash)
  line.drop()
  await card(ash, 'Swish').click()
  await expect(ash.getByRole('alert')).toContainText('Your move will be sent', { timeout: 9000 })
  line.mend()
  await playRound(1, [birch, 'Parry'])
  await expect(ash.getByRole('alert')).toHaveCount(0)
})

test('a promised move is sent from whichever page is opened next', async ({ visit, excused }) => {
  const { ash, birch } = await startDuel(visit)
  const context = ash.context()
  excused.push(OUTAGE)
  await context.setOffline(true)
  await card(ash, 'Swish').click()
  await expect(offlineNotice(ash)).toContainText('Your move will be sent')
  await ash.close()
  await context.setOffline(false)
  const reopened = await context.newPage()
  await reopened.goto('/')
  await playRound(1, [birch, 'Parry'])
  await expect(log(birch)).toContainText(['Ash’s Swish'])
  await reopened.waitForFunction(() => !Object.keys(localStorage).join().includes('promised'))
})

test('the countdown and the watch on the line pay no heed to the device’s clock', async ({
  visit,
}) => {
  const { ash, birch } = await startDuel(visit, (host) =>
    host.getByRole('radio', { name: /Standard/ }).check(),
  )
  const line = await frayLine(ash)
  await ash.evaluate(() => {
    const now = Date.now
    Date.now = () => now() + 3_600_000
  })
  const left = async () => Number.parseInt(await ash.getByRole('timer').innerText(), 10)
  await playRound(1, [ash, 'Parry'], [birch, 'Dodge'])
  await expect.poll(left).toBeGreaterThan(15)

  // A sleep of twenty seconds, through which the steady clock stood still.
  await expect.poll(left).toBeLessThan(28)
  await ash.evaluate(() => {
    const now = performance.now.bind(performance)
    performance.now = () => now() - 20_000
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await ash.waitForTimeout(1000)
  await expect.poll(left, { timeout: 5000 }).toBeLessThan(28)

  line.drop()
  await expect(offlineNotice(ash)).toBeVisible({ timeout: 9000 })
})

test('a seek ends when someone else signs in', async ({ visit, seed }) => {
  const first = await enrol(visit, 'Rowan')
  await seed.account('Sorrel')
  await button(first, 'Play a rated duel').click()
  await expect(heading(first, 'Seeking an opponent')).toBeVisible()

  const second = await first.context().newPage()
  await second.goto('/rules')
  await second.evaluate(
    (body) =>
      fetch('/api/sessions', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      }),
    JSON.stringify({ name: 'Sorrel', password: PASSWORD }),
  )
  await first.reload()
  await expect(accountLink(first, 'Sorrel')).toBeVisible()
  await expect(first.getByRole('alert')).toContainText('Someone else has signed in here')
})
