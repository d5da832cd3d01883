import { button, heading, region } from './dueling.ts'
import { accountLink, enrol, field, link, signUp } from './enrolling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { test } from './seeding.ts'

const CLUB = 'The Owls of Ravensholm'

test('an organiser names the club, invites a member, and runs a season to its trophies', async ({
  visit,
  seed,
  server,
  excused,
}) => {
  excused.push(/status of 40[03]/)
  const [elm, fir, yew, oak] = await Promise.all(['Elm', 'Fir', 'Yew', 'Oak'].map(seed.account))
  const admin = await enrol(visit, 'Proctor', { timezoneId: 'Pacific/Auckland' })
  await server.appoint('Proctor')
  await admin.goto('/admin')
  await field(admin, 'Club name').fill(CLUB)
  await admin.getByLabel('Pinned notice').fill('Duels on Friday at eight.\nBring a <wand>.')
  await button(admin, 'Save').click()
  await expect(admin).toHaveTitle(`Administration · ${CLUB}`)
  await admin.getByLabel('By invitation only').click()
  const invitation = await field(admin, 'Invitation link').inputValue()
  await inspectBoth(admin, 'club-settings')

  await button(admin, 'Set a season').click()
  await field(admin, 'Season name').fill('Autumn Cup')
  await admin.getByLabel('Duels needed to place').fill('2')
  await field(admin, 'Ends').fill('2020-01-01T00:00')
  await button(admin, 'Set the season').click()
  await expect(admin.getByRole('alert')).toContainText('must end after it starts')
  await inspect(admin, 'season-form')
  await field(admin, 'Ends').fill('2099-01-01T00:00')
  await button(admin, 'Set the season').click()
  await expect(heading(admin, 'Autumn Cup')).toBeVisible()
  const params = { id: admin.url().split('/').at(-1) }
  expect((await elm.call('GET /api/seasons/:id', { params })).endsAt).toBe(
    '2098-12-31T11:00:00.000Z',
  )

  for (const [winner, loser] of [
    [elm, fir],
    [elm, yew],
    [fir, yew],
    [oak, yew],
  ]) {
    const body = { discipline: 'wizardly', rated: true, clock: 'days1' }
    const { id } = await winner.call('POST /api/matches', { body })
    await loser.call('POST /api/matches/:id/seats', { params: { id } })
    await seed.play(id, 1, [winner, 'dodge'], [loser, 'dodge'])
    await seed.resign(id, loser)
  }
  await expect(admin.locator('tbody tr')).toHaveText([
    /^1Elm/,
    /^2Fir/,
    /^3Yew/,
    /Oak1 duel to place/,
  ])
  await inspectBoth(admin, 'season-running')

  const member = await visit('/signup', PHONE)
  await expect(member.getByText('This club takes members by invitation.')).toBeVisible()
  await member.goto(invitation)
  await expect(field(member, 'Invitation')).not.toBeEmpty()
  await inspect(member, 'invited')
  await signUp(member, 'Rowan of the Long Name')
  await button(member, 'I have saved it').click()
  await expect(accountLink(member, 'Rowan of the Long Name')).toBeVisible()
  await expect(member.getByLabel('Pinned notice')).toContainText('Bring a <wand>.')
  await inspect(member, 'club-home')
  await member.goto('/ladder')
  await expect(region(member, 'The season')).toContainText('Elm leads. Any rated duel puts you')
  await inspectBoth(member, 'ladder-in-season')
  await link(member, 'See its table').click()

  await admin.evaluate(
    ({ id }) =>
      fetch(`/api/admin/seasons/${id}`, {
        method: 'PATCH',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ endsAt: new Date() }),
      }),
    params,
  )
  await expect(member.getByLabel('Trophies')).toHaveText('ChampionElmSecondFirThirdYew')
  await inspectBoth(member, 'season-over')
  await button(admin, 'Recount').click()
  await field(admin, 'Reason').fill('To be sure')
  await admin.keyboard.press('Enter')
  await expect(admin.getByRole('dialog')).toBeHidden()
  await member.getByLabel('Trophies').getByRole('link', { name: 'Fir' }).click()
  await expect(region(member, 'Season honours')).toContainText('Second in Autumn Cup')
  await inspect(member, 'season-profile')
})
