import { hand, heading, log, playRound, region, result } from './dueling.ts'
import { accountLink, field, link, signIn } from './enrolling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { test } from './two-nodes.ts'

const score = (page) => region(page, 'Score')

test('two duelists and three spectators go through a best-of-three on two nodes', async ({
  visit,
  seed,
  otherNode,
}) => {
  test.setTimeout(300_000)
  const there = { baseURL: otherNode.url }
  const [first, second, organiser] = await Promise.all(
    ['Ash', 'Birch', 'Cedar', 'Dock'].map(seed.account),
  )
  const { id } = await organiser.call('POST /api/tournaments', {
    body: {
      name: 'Midwinter Cup',
      discipline: 'wizardly',
      format: 'knockout',
      bestOf: 3,
      // The first hit stuns.
      duelists: [{ hp: 1 }, { hp: 1 }],
    },
  })
  for (const entrant of [first, second]) await entrant.tournaments.act(id, 'join')
  async function arrive(name, path, options = {}) {
    const page = await visit(`/signin?next=${path}`, options)
    await signIn(page, name)
    await expect(accountLink(page, name)).toBeVisible()
    return page
  }

  // The one link goes round before the start.
  const cedar = await arrive('Cedar', `/tournament/${id}`)
  await link(cedar, 'Watch the top board').click()
  await expect(cedar.getByText('Keep your seat.')).toBeVisible()
  await cedar.getByText('Share or stream').click()
  const pathIn = async (label) => new URL(await field(cedar, label).inputValue()).pathname
  const show = await pathIn('Link to this page')
  const dock = await arrive('Dock', show, { ...there, ...PHONE })
  const visitor = await visit(show, there)
  const overlay = await visit(await pathIn('Overlay link'), there)
  const ash = await arrive('Ash', show)
  const birch = await arrive('Birch', show, there)
  const gallery = [cedar, dock, visitor]
  const allSee = async (text) => {
    for (const page of [...gallery, overlay])
      await expect(page.getByText(text).first()).toBeVisible()
  }
  async function begins(standing) {
    for (const page of [ash, birch]) await expect(hand(page)).toBeVisible()
    for (const page of [...gallery, overlay])
      await expect(page.getByText('Round 1').first()).toBeVisible()
    await allSee(standing)
  }
  async function wins(winner, loser, round = 1) {
    await playRound(round, [winner, 'Flick'], [loser, 'Parry'])
    await expect(result(winner)).toContainText('Victory')
  }

  await organiser.tournaments.act(id, 'start')
  await expect(region(cedar, 'Matchup')).toContainText('The first duel begins')
  await inspect(dock, 'series-before')
  await begins('Ash 0–0 Birch')
  await expect(score(dock)).toContainText(/Midwinter Cup · Final · Best of 3.*takes the cup/)
  for (const page of gallery) {
    await expect(region(page, 'Watching').getByRole('listitem')).toHaveText([
      'Cedar',
      'Dock',
      'and 2 others',
    ])
  }
  await playRound(1, [ash, 'Dodge'], [birch, 'Dodge'])
  for (const page of gallery) await expect(log(page)).toHaveCount(1)
  // One who was sent the duel's own link is taken along too.
  const stray = await visit(new URL(ash.url()).pathname)
  await expect(link(stray, 'Follow the series')).toBeVisible()
  await wins(ash, birch, 2)

  await expect(region(dock, 'Matchup').getByRole('row', { name: /Head to head/ })).toHaveText(
    '1Head to head0',
  )
  await inspect(dock, 'series-between')
  await inspect(overlay, 'series-overlay')
  await begins('Birch 0–1 Ash')
  await allSee('Ash needs one more win.')
  await expect(stray).toHaveURL(`${show}/1/1`)
  await stray.close()
  await wins(birch, ash)

  await begins('Ash 1–1 Birch')
  await allSee('One duel decides it.')
  await wins(birch, ash)
  await allSee('Birch takes the cup, by 2 duels to 1.')
  for (const page of gallery) {
    await expect(page).toHaveURL(show)
    await expect(heading(page, 'Ended after round 1')).toBeVisible()
    await expect(page.getByRole('link', { name: /^Replay duel/ })).toHaveCount(3)
  }
  await inspectBoth(cedar, 'series-over')
})
