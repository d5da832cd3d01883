import { button, card, hand, heading, isOver, log, region, result } from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { PASSWORD } from './seeding.ts'

const ON_A_PHONE = { ...PHONE, reducedMotion: 'reduce' } as const

/** Calls the API as the page's own visitor: a GET, or with a body a POST. */
const ask = (page, path, body = undefined) =>
  page.evaluate(
    async ([path, body]) => {
      const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body }
      return (await fetch(path, body && post)).json()
    },
    [path, JSON.stringify(body)],
  )

/** Plays a duel out. `choose` is given both duelists as they stand. */
async function fight(page, choose) {
  await expect(hand(page)).toBeVisible()
  const id = page.url().split('/').at(-1)
  for (let round = (await log(page).count()) + 1; !(await isOver(page)); round++) {
    const { scene } = await ask(page, `/api/matches/${id}`)
    await card(page, choose(...scene.duelists)).click()
    await expect(log(page)).toHaveCount(round)
  }
}

/** Punishes a disarmed foe, keeps every duty, and otherwise follows the plan. */
const pupil = (plan) => (own, foe) => {
  if (own.duty === 'recover') return 'Dodge'
  const wish = foe.duty === 'recover' ? 'Feint' : plan(own, foe)
  const attacks = ['Flick', 'Lunge', 'Swish'].includes(wish)
  if (own.duty === 'attack' && !attacks) return 'Flick'
  return own.duty === 'defence' && attacks ? 'Feint' : wish
}

async function beat(page, plan) {
  for (;;) {
    await fight(page, pupil(plan))
    await expect(result(page)).toBeVisible()
    if (await heading(page, 'Victory').isVisible()) return
    await button(page, 'Try again').click()
  }
}

test('a newcomer on a phone loses, takes the hint, beats three opponents and keeps them', async ({
  visit,
}) => {
  test.slow()
  const page = await visit('/learn', ON_A_PHONE)
  await expect(page.getByRole('link', { name: 'Take the lessons' })).toBeVisible()
  await expect(button(page, 'Nan Thistle To come')).toBeDisabled()
  await expect(page.getByRole('link', { name: 'Puzzles' })).toBeVisible()
  await inspect(page, 'academy-new')

  await button(page, 'Skip to Pip Tallow').click()
  await expect(region(page, 'The lesson')).toContainText('Everyone here has a habit')
  await expect(hand(page).getByLabel('Hints')).toBeHidden()
  await inspect(page, 'pip')
  await fight(page, () => 'Parry')
  await expect(result(page)).toContainText('How many different moves did Pip choose?')
  await inspect(page, 'defeat')

  await button(page, 'Try again').click()
  await expect(region(page, 'The lesson')).toContainText('How many different moves')
  await beat(page, () => 'Lunge')
  await expect(result(page)).toContainText(/What you exploited.*Pip Flicks.*3 chances.*them all/)
  await inspect(page, 'victory')

  await button(page, 'Duel Nan Thistle').click()
  await card(page, 'Flick').click()
  await expect(log(page)).toHaveCount(1)
  await inspect(page, 'thistle')
  await page.getByRole('link', { name: 'Wandplay' }).click()
  await expect(region(page, 'The Academy')).toContainText('1 of 12 beaten')
  await inspect(page, 'home')
  await button(page, 'Return to the duel').click()
  await expect(log(page)).toHaveCount(1)
  await beat(page, (_, foe) => (foe.duty === 'attack' ? 'Lunge' : 'Swish'))
  await expect(result(page)).toContainText('always Feints after a Parry')

  await button(page, 'Duel Osric the Late').click()
  await beat(page, ({ previous }) => (previous === 'flick' ? 'Feint' : 'Flick'))
  await expect(button(page, 'Duel Sable Vane')).toBeVisible()
  await inspect(page, 'third-victory')

  await page.getByRole('link', { name: 'To the academy' }).click()
  await button(page, 'Pip Tallow Beaten').click()
  await expect(page.getByRole('dialog')).toContainText('Lunge beats Flick')
  await inspect(page, 'old-opponent')
  await button(page, 'Close').click()
  await inspectBoth(page, 'academy')

  await ask(page, '/api/accounts', { name: 'Wren', password: PASSWORD })
  await page.goto('/players/Wren')
  await expect(region(page, 'Academy')).toContainText('3 of 12 beaten')
  await inspectBoth(page, 'profile')
})

test('a victory in practice offers a harder opponent', async ({ visit }) => {
  const page = await visit('/', ON_A_PHONE)
  await ask(page, '/api/guests', {})
  // A Master's second move is unopposed, and one blow is enough.
  const duelists = [{ rank: 'master' }, { hp: 1 }]
  const { url } = await ask(page, '/api/matches', {
    discipline: 'wizardly',
    opponent: 'npc',
    duelists,
  })
  await page.goto(url)
  await card(page, 'Parry').click()
  await card(page, 'Flick').click()
  await expect(button(page, 'Duel The Apprentice')).toBeVisible()
  await inspect(page, 'practice-victory')
  await button(page, 'Duel The Apprentice').click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('vs The Apprentice')
})
