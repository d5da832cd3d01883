import { button, card, hand, heading, isOver, log, resign, unfoldTerms } from './dueling.ts'
import { expect, test } from './fixtures.ts'
import { inspectBoth } from './inspect.ts'

const STILL = { reducedMotion: 'reduce' } as const
/** A new server solves the duel first, beside a browser that wants the same cores. */
const SOLVED = { timeout: 150_000 }

const KEYS = { Dodge: '1', Feint: '2', Parry: '3', Flick: '4', Lunge: '5', Swish: '6' }

test('a newcomer finishes the tutorial, duels the Archmage and reads the review', async ({
  visit,
}) => {
  test.slow()
  const page = await visit('/', STILL)
  const speech = page.getByRole('region', { name: 'The Tutor' }).getByRole('paragraph')
  async function answer(move, onward) {
    await expect(card(page, move)).toBeEnabled()
    await page.keyboard.press(KEYS[move])
    await expect(button(page, onward)).toBeVisible()
    await expect(speech).toBeFocused()
    await page.keyboard.press('Enter')
  }
  async function passLesson(title, ...moves) {
    await expect(heading(page, new RegExp(`^Lesson \\d: ${title}`))).toBeVisible()
    for (const [step, move] of moves.entries()) {
      await answer(move, step + 1 < moves.length ? 'Continue' : 'Next lesson')
    }
  }

  await test.step('the tutorial', async () => {
    await page.getByRole('link', { name: 'Learn in five minutes' }).click()
    await expect(speech).toContainText('I will Lunge')
    await inspectBoth(page, 'lesson')
    const pupil = page.getByRole('region', { name: 'First duelist' })
    await card(page, 'Flick').click()
    await expect(speech).toContainText('My Lunge beats that.')
    await expect(pupil).toContainText('21/30 HP')
    await inspectBoth(page, 'wrong-move')
    await button(page, 'Try again').click()
    await expect(pupil).toContainText('30/30 HP')

    await passLesson('The chart', 'Parry', 'Flick', 'Flick')
    await answer('Feint', 'Continue')
    await expect(page.getByText('Step 2 of 2')).toBeVisible()
    await expect(page.getByRole('banner')).not.toContainText('Pick a name')
    await page.reload()
    await expect(speech).toContainText('Break a duty and you fumble')
    await answer('Dodge', 'Try again')
    await answer('Swish', 'Next lesson')
    await passLesson('Disarming', 'Flick', 'Dodge', 'Lunge', 'Feint')
    await answer('Swish', 'Continue')
    await answer('Dodge', 'Continue')
    await card(page, 'Flick').click()
    await expect(speech).toContainText('Pupil completes the Pixie Kiss')
    await expect(button(page, 'Duel Pip Tallow')).toBeVisible()
    await inspectBoth(page, 'graduation')
  })

  const hint = page.getByRole('status', { name: 'Hint' })
  await test.step('the Archmage, with hints and a gallery', async () => {
    await page.getByRole('link', { name: 'Wandplay' }).click()
    await expect(button(page, /^The Mentalist/)).toBeVisible()
    await inspectBoth(page, 'opponents')
    await button(page, /^The Archmage/).click()
    await expect(hand(page).getByLabel('Hints')).not.toBeChecked(SOLVED)
    await expect(hint).toBeHidden()
    await hand(page).getByLabel('Hints').check()
    await expect(hint).toContainText('Your chance is 50%', SOLVED)
    await expect(hint).toContainText('Lunge')
    await expect(hint).not.toContainText('Swish')
    await inspectBoth(page, 'hints')

    const gallery = await visit(page.url(), STILL)
    await expect(gallery.getByRole('img', { name: /^Win chance.* 50%, .* 50%/ })).toBeVisible()
    await expect(gallery.getByLabel('Hints')).toBeHidden()
    await inspectBoth(gallery, 'gallery')
    await gallery.close()

    // Swishing on and on is a plain habit, which the review must find.
    for (let round = 1; !(await isOver(page)); round++) {
      await card(page, 'Swish').click()
      await expect(log(page)).toHaveCount(round)
    }
  })

  await test.step('the review', async () => {
    // This server has solved the duel by now, so its answer while solving is played back.
    const error = { code: 'analysis.solving', message: 'Still solving.', retryable: true }
    await page.route('**/api/matches/*/review', (route) =>
      route.fulfill({ status: 409, json: { error } }),
    )
    await page.getByRole('link', { name: 'Review the duel' }).click()
    await expect(page.getByText('Your review will open here by itself.')).toBeVisible()
    await page.unrouteAll()

    const verdict = page.getByRole('region', { name: 'Verdict' })
    const notes = page.getByRole('region', { name: 'Round notes' })
    const graph = page.getByRole('slider', { name: 'Win chance by round' })
    await expect(verdict).toContainText(/The Archmage (100|>99|9\d)% accuracy/)
    await expect(graph).toHaveAttribute('aria-valuetext', /Before the first round.* 50%/)

    await graph.press('ArrowRight')
    await expect(page.getByRole('region', { name: 'Last reveal' })).toContainText('Swish')
    await expect(notes).toContainText(/Round 1.*?Swish Harmless.*chance: 50% to \d+%.*The guess/)
    await expect(notes).toContainText('The best mix does without this move')
    await expect(notes.getByRole('row', { name: /^Best mix/ }).first()).toContainText('17%')
    await expect(page.getByRole('region', { name: 'Habits' })).toContainText('chose Swish')
    await page.getByText('How to read this review').click()
    await expect(page.getByText(/round 60/i)).toBeVisible()
    await button(page, 'Turning point').click()
    const turn = /In round (\d+)/.exec(await verdict.innerText())?.[1]
    await expect(notes.getByRole('heading', { level: 2 })).toHaveText(`Round ${turn}`)
    await inspectBoth(page, 'review')
    await graph.press('End')
    await expect(graph).toHaveAttribute('aria-valuetext', / (0|100)%$/)
  })

  await test.step('playing on from the first round', async () => {
    const graph = page.getByRole('slider', { name: 'Win chance by round' })
    await graph.press('Home')
    await graph.press('ArrowRight')
    await expect(page.getByText('After round 1, against the Archmage')).toBeVisible()
    const scores = () => page.getByText(/^\d+\/30 HP$/).allTextContents()
    const before = await scores()
    expect(before).toHaveLength(2)
    await button(page, 'Play on from here').click()
    await expect(hand(page)).toBeVisible()
    expect(await scores()).toEqual(before)
    await inspectBoth(page, 'variation')
    await card(page, 'Flick').click()
    await expect(log(page)).toHaveCount(1)
    await resign(page)
    await page.getByRole('link', { name: 'Review the duel' }).click()
    await expect(graph).toHaveAttribute('aria-valuetext', /Before the first round/)
  })
})

test('terms that were not solved say so in the form, and their review gives the reason', async ({
  visit,
  excused,
}) => {
  excused.push(/status of 422/)
  const page = await visit('/new', STILL)
  await page.getByRole('radio', { name: 'The computer' }).check()
  await page.getByRole('radio', { name: 'The Mentalist' }).check()
  await unfoldTerms(page)
  await button(page, /^Disgrace/).click()
  await expect(page.getByRole('checkbox', { name: 'Disgrace' })).toBeChecked()
  await expect(page.getByText('These terms are solved')).toBeVisible()
  await page.getByRole('checkbox', { name: 'Caldwen' }).check()
  await expect(page.getByText('These terms were not solved')).toBeVisible()
  await inspectBoth(page, 'terms')

  await button(page, 'Begin the duel').click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('vs The Mentalist')
  await card(page, 'Flick').click()
  await expect(log(page)).toHaveCount(1)
  await resign(page)
  const review = page.getByRole('link', { name: 'Review the duel' })
  await expect(review).toHaveCount(0)
  await page.getByRole('link', { name: 'Watch the replay' }).click()
  await expect(heading(page, 'Replay')).toBeVisible()
  await expect(review).toHaveCount(0)
  await page.goto(page.url().replace('/replay/', '/review/'))
  await expect(heading(page, 'No review for this duel')).toBeVisible()
  await expect(page.getByRole('main')).toContainText(/Caldwen|competition/i)
})
