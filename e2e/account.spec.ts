import { download } from './download.ts'
import {
  button,
  goTo,
  hand,
  heading,
  playRound,
  resign,
  result,
  seatFields,
  unfoldTerms,
} from './dueling.ts'
import { accountLink, enrol, field, link, signIn, signUp } from './enrolling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'
import { PASSWORD } from './seeding.ts'

test('a guest signs up, changes and recovers the password, and leaves', async ({
  visit,
  excused,
}) => {
  excused.push(/status of 401/)
  const page = await visit('/', PHONE)
  await button(page, 'Duel The Dicer').click()
  await expect(hand(page)).toBeVisible()
  const duel = page.url()
  await link(page, 'Sign in').click()
  await expect(heading(page, 'Welcome back')).toBeVisible()
  await inspect(page, 'sign-in')
  await link(page, 'Sign up').click()
  await expect(field(page, 'Password')).toHaveAttribute('autocomplete', 'new-password')
  await inspect(page, 'sign-up')
  const code = await signUp(page, 'Rowan')
  expect(await download(link(page, 'Download'))).toContain(code)
  await inspect(page, 'recovery-code')
  await button(page, 'I have saved it').click()
  await expect(page).toHaveURL(duel)
  await resign(page)

  const laptop = await visit('/account')
  await signIn(laptop, 'Rowan', 'not the password')
  await expect(laptop.getByRole('alert')).toHaveText('That name and password do not match.')
  await inspect(laptop, 'sign-in-refused')
  await signIn(laptop, 'Rowan')
  expect(await download(link(laptop, 'Download my data'))).toContain(duel.split('/').at(-1))
  await field(laptop, 'Current password').fill(PASSWORD)
  await field(laptop, 'New password').fill('soon to be forgotten')
  await button(laptop, 'Change password').click()
  await expect(laptop.getByText('Password changed.')).toBeVisible()
  await inspect(laptop, 'account-desktop')

  await link(page, 'Sign in').click()
  await link(page, 'Forgot your password?').click()
  await field(page, 'Recovery code').fill(code)
  await field(page, 'Name').fill('Rowan')
  await field(page, 'New password').fill(PASSWORD)
  await inspect(page, 'recover')
  await button(page, 'Set the password').click()
  await expect(page.getByRole('code')).not.toHaveText(code)
  await button(page, 'I have saved it').click()

  await signIn(laptop, 'Rowan')
  await button(laptop, 'Sign out everywhere').click()
  await expect(heading(laptop, 'Wands at the ready')).toBeVisible()
  await link(page, 'Sign in').click()
  await signIn(page, 'Rowan')
  await accountLink(page, 'Rowan').click()
  await expect(button(page, 'Delete account')).toBeVisible()
  await inspect(page, 'account')
  await button(page, 'Delete account').click()
  await field(page, 'Password').fill(PASSWORD)
  await inspect(page, 'departure')
  await button(page, 'Delete for good').click()
  await link(page, 'Sign in').click()
  await signIn(page, 'Rowan')
  await expect(page.getByRole('alert')).toHaveText('That name and password do not match.')
})

test('a challenge by name arrives at once, to be declined or accepted', async ({ visit }) => {
  const alder = await enrol(visit, 'Alder')
  const hazel = await enrol(visit, 'Hazel', PHONE)
  await goTo(hazel, 'Learn', 'Rules')

  await alder.goto('/new?invite=Hazel')
  await unfoldTerms(alder)
  await alder.getByLabel('Round limit').fill('1001')
  await expect(alder.locator('input:out-of-range')).toHaveCount(1)
  await alder.getByLabel('Round limit').fill('1000')
  await expect(seatFields(alder, 'Hazel').getByLabel('Rank')).toHaveValue('')
  await inspect(alder, 'terms-by-name')
  await button(alder, 'Send the challenge').click()
  await expect(link(hazel, 'See terms')).toBeInViewport()
  await link(hazel, 'See terms').click()
  await button(hazel, 'Decline').click()
  await expect(result(alder)).toContainText('Hazel declined the challenge.')

  await link(hazel, 'Wandplay').click()
  await alder.goto('/new?invite=Hazel')
  await alder.getByRole('radio', { name: 'None' }).check()
  await button(alder, 'Send the challenge').click()
  await expect(heading(alder, 'Waiting for Hazel')).toBeVisible()
  await inspect(alder, 'host')
  const bystander = await visit(alder.url(), PHONE)
  await expect(heading(bystander, 'Alder challenges Hazel')).toBeVisible()
  await expect(button(bystander, 'Accept')).toHaveCount(0)
  await inspect(bystander, 'bystander')
  await inspect(hazel, 'invited')
  await link(hazel, 'See terms').click()
  await expect(button(hazel, 'Accept')).toBeInViewport()
  await inspect(hazel, 'invitee')
  await button(hazel, 'Accept').click()
  await playRound(1, [alder, 'Dodge'], [hazel, 'Dodge'])
  await resign(hazel)
  await expect(result(alder)).toContainText('Victory')
  await expect(alder.getByText('Unrated', { exact: true })).toBeVisible()
  await inspect(alder, 'unrated-ending')
})

test('an administrator grants, renames, bans and voids, and each act is logged', async ({
  visit,
  server,
}) => {
  const proctor = await enrol(visit, 'Proctor', PHONE)
  const yew = await enrol(visit, 'Yew')
  for (const page of [proctor, yew]) await button(page, 'Play a rated duel').click()
  await playRound(1, [proctor, 'Dodge'], [yew, 'Dodge'])
  await resign(proctor)
  await proctor.goto('/admin?player=Yew')
  await expect(heading(proctor, 'For administrators only')).toBeVisible()
  await server.appoint('Proctor')
  await proctor.reload()

  async function act(form, verb, entry) {
    await proctor.getByRole('form', { name: form }).getByLabel('Reason').fill('<b>By order</b>')
    await button(proctor, verb).click()
    const latest = proctor.getByRole('region', { name: 'Log' }).getByRole('listitem').first()
    await expect(latest).toContainText(`Proctor ${entry}. <b>By order</b>`)
  }
  await field(proctor, 'Duel').fill(yew.url())
  await act('A result', 'Void the result', 'voided a duel')
  await expect(result(yew)).toContainText('an administrator voided this result')

  await proctor.getByLabel('Degree').selectOption('expert')
  await act('An account', 'Set the diploma', 'granted Yew the Bachelor diploma')
  await yew.goto('/new')
  await unfoldTerms(yew)
  await expect(yew.getByLabel('Perks')).toBeChecked()
  await yew.getByRole('radio', { name: /^The computer/ }).check()
  await expect(yew.getByText('so the duel can be reviewed round by round.')).toBeVisible()
  for (const perks of [true, false]) {
    await yew.goto('/new')
    await unfoldTerms(yew)
    await yew.getByLabel('Perks').setChecked(perks)
    await button(yew, 'Make the link').click()
    const plate = yew.getByRole('region', { name: 'First duelist' })
    await expect(plate).toContainText('30 HP')
    // A level duel names no rank, rather than the wrong one.
    await expect(plate.getByText(/Expert|Basic|wand/)).toHaveText(perks ? ['Expert'] : [])
  }

  await field(proctor, 'Rename').check()
  await field(proctor, 'New name').fill('Elder')
  await act('An account', 'Rename', 'renamed Yew, who is now Elder')
  await field(proctor, 'Player').fill('Elder')
  await field(proctor, 'Ban').check()
  await act('An account', 'Ban', 'banned Elder')
  await expect(link(yew, 'Sign in')).toBeVisible()
  await field(proctor, 'Unban').check()
  await act('An account', 'Lift the ban', 'lifted the ban on Elder')
  await inspect(proctor, 'admin')
  await proctor.setViewportSize({ width: 1280, height: 800 })
  await inspect(proctor, 'admin-desktop')
})
