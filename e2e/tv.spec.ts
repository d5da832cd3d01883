import { heading, log, region } from './dueling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { test } from './seeding.ts'

const practise = async (player) => {
  const body = { discipline: 'wizardly', opponent: 'npc', clock: 'none' }
  return (await player.call('POST /api/matches', { body })).id
}

test('TV sees a duel out, moves on, and replays one when nothing is live', async ({
  visit,
  seed,
}) => {
  const page = await visit('/tv', PHONE)
  const duelists = region(page, 'Duelists')
  await expect(heading(page, 'The floor is empty')).toBeVisible()
  await inspect(page, 'tv-empty')

  const [elm, fir, yew] = await Promise.all(['Elm', 'Fir', 'Yew'].map(seed.account))
  const first = await seed.friendly(elm, fir)
  await expect(duelists).toContainText('Fir')
  const second = await seed.friendly(elm, yew)
  const alone = await practise(fir)
  for (const round of [1, 2, 3]) await seed.play(first, round, [elm, 'dodge'], [fir, 'parry'])
  await expect(log(page)).toHaveCount(3)
  await expect(region(page, 'Also under way')).toContainText('Yew')
  await inspect(page, 'tv')

  await seed.resign(first, fir)
  await expect(duelists).toContainText('Elm wins by resignation.')
  await seed.play(second, 1, [elm, 'dodge'], [yew, 'parry'])
  await expect(duelists).toContainText('Yew')
  await seed.resign(alone, fir)
  await seed.resign(second, yew)

  await expect(heading(page, 'Replay · Round 1')).toBeVisible()
  await expect(duelists).toContainText(/^A recent duel, replayed.*Fir/)
  await inspectBoth(page, 'tv-replay')
  const third = await seed.friendly(yew, fir)
  await expect(duelists).toContainText(/^Now on Duel TV.*Yew/)

  await page.goto(`/replay/${third}`)
  await expect(page).toHaveURL(`/duel/${third}`)
  await seed.resign(third, fir)
})

test('TV stays with a duel that is crowded off the lobby, until it goes idle', async ({
  visit,
  seed,
}) => {
  const [oak, ...others] = await Promise.all(['Oak', 'Pine', 'Larch'].map(seed.account))
  const page = await visit('/rules')
  await page.clock.install()
  const alone = await practise(oak)
  await page.goto('/tv')
  const duelists = region(page, 'Duelists')
  await expect(duelists).toContainText('Oak')

  for (let made = 0; made < 30; made++) await seed.friendly(...others)
  await expect
    .poll(async () => (await oak.call('GET /api/lobby')).duels.map(({ id }) => id))
    .not.toContain(alone)
  await seed.play(alone, 1, [oak, 'dodge'])
  await expect(log(page)).toHaveCount(1)
  await expect(region(page, 'Also under way')).toContainText('Larch')
  await page.clock.fastForward(10_000)
  await seed.play(alone, 2, [oak, 'dodge'])
  await expect(log(page)).toHaveCount(2)

  await page.clock.fastForward(60_000)
  await expect(duelists).toContainText('Larch')
})
