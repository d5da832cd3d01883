import { button, card, heading, region } from './dueling.ts'
import { accountLink, enrol, field, link, signIn } from './enrolling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { PASSWORD } from './seeding.ts'

/** Calls the API as whoever the page is. */
const post = (page, path, body = {}) =>
  page.evaluate(
    async ([path, body]) => {
      const headers = { 'content-type': 'application/json' }
      return (await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) })).json()
    },
    [path, body],
  )

async function guestWithTable(visit) {
  const gm = await visit('/', { ...PHONE, reducedMotion: 'reduce' })
  await link(gm, 'Game master').click()
  await field(gm, 'Name of the table').fill('The Sunken Academy')
  await gm.getByLabel('Your name (optional)').fill('Keeper')
  await button(gm, 'Open the table').click()
  const { pathname } = new URL(await gm.getByLabel('Table link').inputValue())
  return { gm, page: pathname, api: pathname.replace('/table', '/api/tables') }
}

test('a guest’s table follows them into an account, in mid-encounter', async ({
  visit,
  excused,
}) => {
  excused.push(/status of 409/)
  const laptop = await enrol(visit, 'Morwen')
  const { gm, page, api } = await guestWithTable(visit)
  await post(gm, `${api}/add`, { name: 'Goblin', npc: true })
  const { characters } = await post(gm, `${api}/add`, { name: 'Goblin', npc: true })
  const seats = characters.map(({ id }, side) => ({ character: id, side }))
  await post(gm, `${api}/encounter`, { discipline: 'wizardly', seats })
  await post(gm, '/api/forge/craft', { level: 1, shares: { fire: 100 } })
  await post(laptop, `${api}/join`)

  await gm.goto(page)
  await link(gm, 'Sign in').click()
  await expect(region(gm, 'Yours as the guest Keeper')).toContainText('The Sunken Academy')
  await expect(gm.getByLabel('Bring it all along')).toBeChecked()
  await inspectBoth(gm, 'belongings')
  await gm.setViewportSize(PHONE.viewport)
  await signIn(gm, 'Morwen')
  await expect(gm.getByRole('alert')).toContainText('Both are at the table “The Sunken Academy”')
  await inspect(gm, 'merge-refused')

  await post(laptop, `${api}/leave`)
  await signIn(gm, 'Morwen')
  await expect(accountLink(gm, 'Morwen')).toBeVisible()
  await expect(gm).toHaveURL(page)
  await laptop.goto(page)
  for (const device of [gm, laptop]) await link(device, 'Go to the encounter').click()
  await card(gm, 'Dodge').click()
  await expect(region(laptop, 'Your desk')).toContainText('Goblin 2')
  await expect(laptop.getByRole('group', { name: 'Play for' })).toContainText('Goblin 1 locked in')
  await inspect(laptop, 'inherited-desk')
})

test('a guest can choose to leave it all behind', async ({ visit }) => {
  await enrol(visit, 'Tamsin')
  const { gm, page } = await guestWithTable(visit)
  await link(gm, 'Sign in').click()
  await gm.getByLabel('Bring it all along').uncheck()
  await expect(gm.getByText('It is left behind, for good.')).toBeVisible()
  await signIn(gm, 'Tamsin')
  await expect(gm).toHaveURL(page)
  await expect(region(gm, 'Join the table')).toBeVisible()
})

test('a lost code is replaced, and a reset link lets in one who has lost both', async ({
  visit,
  server,
  excused,
}) => {
  excused.push(/status of 401/)
  const page = await enrol(visit, 'O’Dara', PHONE)
  await accountLink(page, 'O’Dara').click()
  await button(page, 'Make a new code').click()
  await field(page, 'Password').fill(PASSWORD)
  await button(page, 'Replace the code').click()
  await expect(page.getByRole('code')).toHaveText(/^(\w{4}-){4}\w{4}$/)
  await inspectBoth(page, 'new-code')

  const { pathname, hash } = new URL(/http\S+/.exec(await server.run('reset', "o'dara"))[0])
  const phone = await visit('/', PHONE)
  const sent = []
  phone.on('request', (request) => sent.push(request.url(), request.headers().referer))
  async function reset() {
    await phone.goto(pathname + hash)
    await field(phone, 'New password').fill('a new password')
    await inspect(phone, 'reset')
    await button(phone, 'Set the password').click()
  }
  await reset()
  await expect(heading(phone, 'Keep this code')).toBeVisible()
  await button(phone, 'I have saved it').click()
  await expect(accountLink(phone, 'O’Dara')).toBeVisible()
  await reset()
  await expect(phone.getByRole('alert')).toContainText('works once')
  expect(sent.join()).not.toContain(hash.slice(-24))
})
