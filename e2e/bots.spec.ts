import { enterAsBot, runBot } from '../packages/client/src/index.ts'
import { button, hand, heading } from './dueling.ts'
import { enrol, field, link } from './enrolling.ts'
import { expect, test } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'

test('an owner makes a token, their bot is found and challenged, and they revoke it', async ({
  visit,
  server,
}) => {
  const owner = await enrol(visit, 'Brass Golem')
  await owner.goto('/account')
  const unfold = () => owner.getByText('For programmers').click()
  await unfold()
  await expect(owner.getByText('You have no tokens.')).toBeVisible()
  await field(owner, 'Name of the new token').fill('Laptop')
  await button(owner, 'Make token').click()
  const token = await owner.getByRole('listitem').getByRole('code').innerText()
  await inspectBoth(owner, 'token-made')
  await button(owner, 'Mark as a bot').click()
  await button(owner, 'Become a bot').click()
  await expect(owner.getByText('This account is a bot.')).toBeVisible()
  await owner.reload()
  await unfold()
  await expect(button(owner, 'Revoke Laptop')).toBeVisible()
  await expect(owner.getByText(token)).toHaveCount(0)

  const url = `http://127.0.0.1:${server.port}`
  const [golem, imp] = [await enterAsBot(url, token), await enterAsBot(url, 'Imp')]
  const [match] = await Promise.all([golem, imp].map(({ client }) => client.seek('wizardly')))
  for (const { client } of [golem, imp])
    await client.send('move', { match, round: 1, move: 'dodge' })
  await imp.client.send('resign', { match })
  imp.client.close()
  const fate = runBot(golem.client, { move: ({ choices }) => choices[0] }).catch(({ code }) => code)

  const visitor = await visit('/ladder')
  await visitor.getByRole('radio', { name: 'Bots' }).click()
  await expect(heading(visitor, 'The bots’ ladder')).toBeVisible()
  await expect(visitor.getByRole('rowheader')).toHaveText([/^Brass Golem bot/, /^Imp bot/])
  await expect(link(visitor, 'Challenge Brass Golem')).toBeVisible()
  await inspectBoth(visitor, 'bot-ladder')
  await visitor.getByRole('table').getByRole('link', { name: 'Brass Golem' }).click()
  await expect(link(visitor, '1 of 5 duels')).toHaveAttribute('href', /bots=true/)
  await inspectBoth(visitor, 'bot-profile')
  await link(visitor, 'Challenge to a duel').click()
  await visitor.locator('main button[type=submit]').click()
  await expect(hand(visitor)).toBeVisible()
  await expect(visitor).toHaveTitle(/BOT Brass Golem/)

  await button(owner, 'Revoke Laptop').click()
  await button(owner, 'Revoke for good').click()
  await expect(owner.getByText('You have no tokens.')).toBeVisible()
  expect(await fate).toBe('auth.bad_token')
  await inspect(owner, 'bot-account')
})
