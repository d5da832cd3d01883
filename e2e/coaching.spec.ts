import { button, card, hand, heading, region } from './dueling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { PASSWORD, test } from './seeding.ts'

const STILL = { ...PHONE, reducedMotion: 'reduce' } as const
/** A new server solves the duel first, beside a browser that wants the same cores. */
const SOLVED = { timeout: 150_000 }

const link = (page, name) => page.getByRole('link', { name, exact: true })

test('a newcomer on a phone solves today’s puzzle, shares it, and starts a run', async ({
  visit,
  seed,
}) => {
  test.slow()
  const friend = await seed.account('Friend')
  async function bestOf(path) {
    const { id } = await friend.call(`GET /api/puzzles/${path}`)
    const input = { params: { id }, body: { move: 'flick' } }
    const { best } = await friend.call('POST /api/puzzles/:id/answers', input)
    return best[0].toUpperCase() + best.slice(1)
  }
  const page = await visit('/', STILL)
  const verdict = region(page, 'Verdict')
  await expect(region(page, 'Today’s puzzle')).toContainText(': one position')
  await inspect(page, 'home')
  await link(page, 'Solve it').click()
  await expect(region(page, 'The question')).toContainText(/Rival will play.*%/, SOLVED)
  await page.getByText('What a move brings').click()
  await expect(page.getByRole('definition').nth(4)).toContainText('9 damage, disarms')
  await inspectBoth(page, 'puzzle')
  await page.evaluate(() => scrollTo(0, 0))
  await page.setViewportSize(PHONE.viewport)
  await expect(card(page, 'Swish')).toBeInViewport()

  const best = await bestOf('daily')
  await card(page, best).tap()
  await expect(heading(page, `Right: ${best}`)).toBeFocused()
  await expect(region(page, 'What each move was worth')).toContainText('Your answer.')
  await button(page, 'Share result').click()
  await expect(button(page, 'Copied')).toBeVisible()
  const shared = await verdict.getByText(/^Wandplay puzzle/).innerText()
  expect(shared).toMatch(/solved \(1-day streak\).*\/puzzles$/)
  expect(shared).not.toMatch(/dodge|feint|parry|flick|lunge|swish/i)
  await page.reload()
  await expect(verdict).toContainText(`Right: ${best}`)
  await expect(hand(page)).toBeHidden()
  await inspectBoth(page, 'solved')

  await page.setViewportSize(PHONE.viewport)
  await link(verdict, 'Endless run').click()
  const first = await bestOf('run')
  await card(page, first === 'Parry' ? 'Dodge' : 'Parry').tap()
  await expect(verdict).toContainText(`No, it was ${first}`)
  await inspect(page, 'missed')
  await button(page, 'Start a new run').click()
  await expect(hand(page)).toBeVisible()
  await page.getByRole('link', { name: /^Your mistakes/ }).click()
  await expect(heading(page, 'No mistakes to try again')).toBeVisible()
  await page.goto('/')
  await expect(region(page, 'Today’s puzzle')).toContainText(/Solved.*1-day streak/)
})

test('a review names fumbles and a resignation, and leads to puzzles, insights and a filtered past', async ({
  visit,
  seed,
}) => {
  test.slow()
  const [ash, birch] = [await seed.account('Ash'), await seed.account('Birch')]
  let id = ''
  for (const loser of [birch, birch, birch, birch, ash]) {
    id = await seed.friendly(ash, birch)
    const own = ['flick', 'flick', 'flick', 'lunge', 'lunge', 'flick']
    for (const [index, move] of own.entries()) {
      await seed.play(id, index + 1, [ash, move], [birch, 'dodge'])
    }
    await seed.resign(id, loser)
  }
  const page = await visit('/signin', STILL)
  await page.evaluate(
    (body) =>
      fetch('/api/sessions', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      }),
    JSON.stringify({ name: 'Ash', password: PASSWORD }),
  )
  await page.goto(`/review/${id}?round=5`)
  const notes = region(page, 'Round notes')
  await expect(region(page, 'Verdict')).toContainText(/1 fumble.*Ash resigned while ahead/, SOLVED)
  await expect(notes).toContainText(/Lunge Fumble.*It cost 2 Prestige/)
  await expect(notes).toContainText(/Birch chose Dodge 4 times.*Feint would have punished that/)
  await inspect(page, 'fumble')
  const graph = page.getByRole('slider', { name: 'Win chance by round' })
  await graph.press('End')
  await expect(graph).toHaveAttribute('aria-valuetext', 'Resigned after round 6: Ash 0%')
  await expect(notes).toContainText(/Ash resigned: \d+% to 0%/)
  await expect(region(page, 'Skill and luck')).toContainText(/Resignation−\d/)
  await inspectBoth(page, 'resigned')

  await link(page, 'Your insights').click()
  await expect(region(page, 'How readable are you?')).toContainText(/perfect reader.*ou chose/)
  await inspectBoth(page, 'insights')

  id = await seed.friendly(birch, ash)
  await seed.play(id, 1, [ash, 'lunge'], [birch, 'flick'])
  await seed.play(id, 2, [ash, 'parry'], [birch, 'dodge'])
  await seed.resign(id, birch)
  await link(page, 'Your mistakes as puzzles').click()
  await card(page, 'Feint').click()
  await expect(region(page, 'Verdict')).toContainText(/Right: Feint.*In the duel you chose Parry/)
  await inspectBoth(page, 'mistake')

  await page.goto('/players/Birch')
  await expect(region(page, 'Scouting')).toContainText('Birch chose')
  const duels = region(page, 'Duels')
  await expect(duels.getByRole('listitem')).toHaveCount(6)
  await duels.getByLabel('Result').selectOption('Wins')
  await expect(duels.getByRole('listitem')).toHaveCount(1)
  await inspectBoth(page, 'scouting')
  await duels.getByLabel('Opponent').fill('Cedar')
  await expect(duels).toContainText('No duel fits.')
  await page.reload()
  await duels.getByLabel('Opponent').fill('ash')
  await expect(duels.getByRole('listitem')).toHaveText([/Beat Ash/])
})
