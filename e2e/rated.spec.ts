import { button, card, hand, heading, log, playRound, resign, result } from './dueling.ts'
import { enrol, link, signUp } from './enrolling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

const changes = (page) => page.getByRole('list', { name: 'Rating changes' }).getByRole('listitem')

test('two players sign up, queue, and find their rated duel on the ladder', async ({ visit }) => {
  const larch = await visit('/', PHONE)
  await button(larch, 'Play a rated duel').click()
  await signUp(larch, 'Larch')
  await button(larch, 'Saved. Find an opponent').click()
  await expect(heading(larch, 'Seeking an opponent')).toBeVisible()
  await inspect(larch, 'queue')
  await button(larch, 'Practise with The Dicer').click()
  await expect(hand(larch)).toBeVisible()
  await expect(link(larch, /^Seeking/)).toBeVisible()
  await inspect(larch, 'practice')

  const maple = await enrol(visit, 'Maple')
  await button(maple, 'Play a rated duel').click()
  await expect(hand(maple)).toBeVisible()
  await expect(larch).toHaveURL(maple.url())
  await playRound(1, [larch, 'Swish'], [maple, 'Parry'])
  await expect(larch.getByText('Rated', { exact: true })).toBeVisible()
  await expect(larch.getByRole('region', { name: 'First duelist' })).toContainText('1500?')
  await larch.evaluate(() => scrollTo(0, 0))
  await expect(card(larch, 'Swish')).toBeInViewport({ ratio: 1 })
  await inspect(larch, 'rated-duel')
  const gallery = await visit('/')
  await expect(gallery.getByRole('link', { name: /Larch.*Rated/ })).toContainText('Maple 1500?')
  await inspect(gallery, 'lobby')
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
  await link(maple, 'Ladder').click()
  await expect(maple.getByRole('row', { name: 'Larch' })).toContainText('Basic1–01662?')
  await expect(maple.getByRole('row', { name: 'Maple' })).toContainText('Basic0–11338?')
  await link(larch, 'Larch').click()
  await expect(larch.getByRole('region', { name: 'Rank' })).toContainText('4 more wins to Skilled')
})

test('an abandoned duel is unrated, and five wins bring a promotion', async ({ visit }) => {
  const oak = await enrol(visit, 'Oak', { ...PHONE, reducedMotion: 'reduce' })
  const pine = await enrol(visit, 'Pine')
  await button(pine, 'Play a rated duel').click()
  await expect(heading(pine, 'Seeking an opponent')).toBeVisible()
  await inspect(pine, 'queue-desktop')
  await button(pine, 'Cancel').click()
  for (const page of [oak, pine]) await button(page, 'Play a rated duel').click()
  await resign(pine)
  await expect(result(oak)).toContainText('Unrated: it ended before the first reveal.')
  await inspect(oak, 'aborted')

  for (const page of [oak, pine]) await button(page, 'New opponent').click()
  for (let wins = 1; wins <= 5; wins++) {
    if (wins > 1) {
      await button(pine, 'Rematch').click()
      await button(oak, 'Accept the rematch').click()
    }
    await playRound(1, [oak, 'Dodge'], [pine, 'Dodge'])
    await resign(pine)
  }
  await expect(heading(oak, 'Promoted to Skilled')).toBeVisible()
  await expect(result(oak)).toContainText('Wins tied initiative rolls')
  await expect(result(pine)).not.toContainText('Promoted')
  await inspect(oak, 'promotion')

  for (let aborts = 1; aborts <= 3; aborts++) {
    for (const page of [oak, pine]) await button(page, 'New opponent').click()
    await resign(pine)
  }
  await button(pine, 'New opponent').click()
  await expect(pine.getByRole('alert')).toContainText('left unplayed. The next can start in')
  await inspect(pine, 'wait')
})
