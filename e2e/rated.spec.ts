import { button, card, hand, heading, log, playRound, resign, result } from './dueling.ts'
import { accountLink, enrol, link, signIn, signUp } from './enrolling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect } from './inspect.ts'
import { test } from './seeding.ts'

const changes = (page) => page.getByRole('list', { name: 'Rating changes' }).getByRole('listitem')

test('two players sign up, queue, and find their rated duel on the ladder', async ({ visit }) => {
  const larch = await visit('/ladder', PHONE)
  // The button moves once the ladder is known to be empty, and a press in that moment is lost.
  await expect(heading(larch, 'The top line is still blank')).toBeVisible()
  await button(larch, 'Play a rated duel').click()
  await signUp(larch, 'Larch')
  await button(larch, 'Saved. Find an opponent').click()
  await expect(heading(larch, 'Seeking an opponent')).toBeVisible()
  await larch.reload()
  await expect(heading(larch, 'Seeking an opponent')).toBeVisible()
  await inspect(larch, 'queue')
  await button(larch, 'Practise with The Dicer').click()
  await expect(hand(larch)).toBeVisible()
  await expect(link(larch, /^Seeking/)).toBeVisible()
  await inspect(larch, 'practice')

  // Opened now, and nothing is inspected during the duel, since its clock is running.
  const gallery = await visit('/')
  const maple = await enrol(visit, 'Maple')
  await button(maple, 'Play a rated duel').click()
  await expect(hand(maple)).toBeVisible()
  await expect(larch).toHaveURL(maple.url())
  await playRound(1, [larch, 'Swish'], [maple, 'Parry'])
  await expect(larch.getByText('Rated', { exact: true })).toBeVisible()
  await expect(larch.getByRole('region', { name: 'First duelist' })).toContainText('1500?')
  await larch.evaluate(() => scrollTo(0, 0))
  await expect(card(larch, 'Swish')).toBeInViewport({ ratio: 1 })
  await expect(gallery.getByRole('link', { name: /Larch.*Rated/ })).toContainText('Maple 1500?')
  await gallery.close()
  for (const round of [2, 3, 4, 5]) await playRound(round, [larch, 'Swish'], [maple, 'Parry'])

  // Glicko-2 moves two new players, at 1500 ± 350, by 162 points.
  await expect(heading(larch, 'Victory')).toBeVisible()
  await expect(changes(larch).filter({ hasText: 'Larch' })).toContainText('1500 to 1662 +162')
  await expect(changes(larch).filter({ hasText: 'Maple' })).toContainText('1500 to 1338 −162')
  await expect(result(larch)).toContainText('4 more wins to Skilled')
  await expect(result(maple)).toContainText('5 more wins to Skilled')
  await inspect(larch, 'victory')
  await inspect(maple, 'defeat')

  await link(maple, 'Watch the replay').click()
  await button(maple, 'Next round').click()
  await expect(log(maple)).toContainText(['Larch’s Swish sweeps Maple’s Parry away'])
  await button(maple, 'To the end').click()
  await expect(log(maple)).toHaveCount(5)
  await link(maple, 'Compete').click()
  await expect(maple.getByRole('row', { name: 'Larch' })).toContainText('Basic1–01662?')
  await expect(maple.getByRole('row', { name: 'Maple' })).toContainText('Basic0–11338?')
  await link(larch, 'Larch').click()
  await expect(larch.getByRole('region', { name: 'Rank' })).toContainText('4 more wins to Skilled')
})

test('leaving duels unplayed is unrated, and soon costs a wait', async ({ visit, seed }) => {
  const pine = await enrol(visit, 'Pine')
  await button(pine, 'Play a rated duel').click()
  await expect(heading(pine, 'Seeking an opponent')).toBeVisible()
  await button(pine, 'Cancel').click()
  await pine.reload()
  await link(pine, 'Learn').click()
  await expect(link(pine, /^Seeking/)).toHaveCount(0)
  await link(pine, 'Wandplay').click()
  await button(pine, 'Play a rated duel').click()

  const spruce = await seed.account('Spruce')
  for (let aborts = 1; aborts <= 3; aborts++) {
    await seed.pair(spruce)
    await resign(pine)
    await expect(result(pine)).toContainText('Unrated: it was called off.')
    await button(pine, 'New opponent').click()
  }
  await expect(pine.getByRole('alert')).toContainText('left unplayed. The next can start in')
  await pine.setViewportSize(PHONE.viewport)
  await inspect(pine, 'wait')
})

test('the fifth win brings a promotion, and the daily limit is told beforehand', async ({
  visit,
  seed,
}) => {
  const name = 'Oakenshaw the Unwavering'
  const [oak, elm] = [await seed.account(name), await seed.account('Wych Elm')]
  const duels = [await seed.pair(oak, elm)]
  async function win() {
    await seed.play(duels.at(-1), 1, [oak, 'Dodge'], [elm, 'Dodge'])
    await seed.resign(duels.at(-1), elm)
    await elm.call('POST /api/matches/:id/rematch', { params: { id: duels.at(-1) } })
  }
  const page = await visit('/signin', { ...PHONE, reducedMotion: 'reduce' })
  for (let wins = 1; wins < 10; wins++) {
    await win()
    duels.push(
      (await oak.call('POST /api/matches/:id/rematch', { params: { id: duels.at(-1) } })).rematch
        .match,
    )
  }
  await win()
  await signIn(page, name)
  await expect(accountLink(page, name)).toBeVisible()

  await page.goto(`/duel/${duels[4]}`)
  await expect(heading(page, 'Promoted to Skilled')).toBeVisible()
  await expect(result(page)).toContainText('Wins tied initiative rolls')
  await inspect(page, 'promotion')

  await page.goto(`/duel/${duels[9]}`)
  await expect(result(page)).toContainText('the last duel between you two that counts today')
  await expect(result(page)).not.toContainText('Promoted')
  await inspect(page, 'last-rated')
  await button(page, 'Accept the rematch (unrated)').click()
  await expect(page.getByText('Unrated: daily limit')).toBeInViewport()
  await inspect(page, 'past-limit')
  await resign(page)
})

test('signing out in another tab ends the seek, and says so', async ({ visit, excused }) => {
  excused.push(/status of 401/)
  const bryony = await enrol(visit, 'Bryony')
  await button(bryony, 'Play a rated duel').click()
  await expect(heading(bryony, 'Seeking an opponent')).toBeVisible()
  const tab = await bryony.context().newPage()
  await tab.goto('/account')
  await button(tab, 'Sign out').click()
  await expect(bryony.getByRole('alert')).toContainText('You have been signed out.')
})
