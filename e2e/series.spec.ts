import { hand, heading, log, playRound, region, result } from './dueling.ts'
import { accountLink, field, link, signIn } from './enrolling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { test } from './two-nodes.ts'

const score = (page) => region(page, 'Score')
const headToHead = (page) => region(page, 'Matchup').getByRole('row', { name: /Head to head/ })
const GALLERY = 'The gallery'
const DUELISTS = 'Between duelists'
const lines = (page, room) => region(page, room).getByRole('listitem')

async function say(page, room, text) {
  const box = region(page, room).getByRole('textbox')
  await box.fill(text)
  await box.press('Enter')
  await expect(lines(page, room).last()).toContainText(text)
}

test('two duelists and three spectators go through a best-of-three, with chat, on two nodes', async ({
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
      // So that a slow machine misses no round.
      clock: 'days1',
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
  const toDuelists: string[] = []
  for (const page of [ash, birch]) {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => toDuelists.push(String(payload))),
    )
    await page.reload()
  }
  const gallery = [cedar, dock, visitor]
  const allSee = async (text) => {
    for (const page of [...gallery, overlay])
      await expect(page.getByText(text).first()).toBeVisible()
  }
  async function begins(standing) {
    for (const page of [ash, birch]) {
      await link(page, 'Return to your duel').click()
      await expect(hand(page)).toBeVisible()
    }
    for (const page of [...gallery, overlay])
      await expect(page.getByText('Round 1').first()).toBeVisible()
    await allSee(standing)
    await expect(score(ash)).toContainText(standing)
  }
  async function wins(winner, loser, round = 1) {
    await playRound(round, [winner, 'Flick'], [loser, 'Parry'])
    await expect(result(winner)).toContainText('Victory')
    // They wait for the next duel on the same link as everyone else.
    for (const page of [ash, birch]) await page.goto(show, { waitUntil: 'commit' })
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
  await say(cedar, GALLERY, 'Ash always parries')
  await expect(lines(dock, GALLERY)).toHaveText([/Ash always parries/])
  await expect(region(visitor, GALLERY)).toContainText(
    'to hear the gallery while a result is at stake',
  )
  await playRound(1, [ash, 'Dodge'], [birch, 'Dodge'])
  for (const page of gallery) await expect(log(page)).toHaveCount(1)
  // One who was sent the duel's own link is taken along too.
  const stray = await visit(new URL(ash.url()).pathname)
  await expect(link(stray, 'Follow the series')).toBeVisible()
  // The break is short, so it is watched for while the duelists are still on their way.
  await Promise.all([
    wins(ash, birch, 2),
    expect(region(dock, 'Matchup')).toContainText('Duel 2 begins'),
    expect(headToHead(dock)).toHaveText('1Head to head0'),
  ])

  await say(dock, GALLERY, 'Birch should flick')
  await inspect(dock, 'series-between')
  await inspect(overlay, 'series-overlay')
  await begins('Birch 0–1 Ash')
  await allSee('Ash needs one more win.')
  await expect(stray).toHaveURL(`${show}/1/1`)
  await stray.close()
  await say(ash, DUELISTS, 'Good luck')
  await expect(lines(birch, DUELISTS)).toHaveText([/Good luck/])
  const talk = [/Cedar Ash always parries/, /Dock Birch should flick/]
  await expect(lines(cedar, GALLERY)).toHaveText(talk)
  await wins(birch, ash)

  await begins('Ash 1–1 Birch')
  await allSee('One duel decides it.')
  expect(toDuelists.join()).toContain('Good luck')
  expect(toDuelists.join()).not.toMatch(/always parries|should flick/)
  await wins(birch, ash)
  await allSee('Birch takes the cup, by 2 duels to 1.')
  for (const page of gallery) {
    await expect(page).toHaveURL(show)
    await expect(lines(page, GALLERY)).toHaveText(talk)
    await expect(heading(page, 'Ended after round 1')).toBeVisible()
    await expect(page.getByRole('link', { name: /^Replay duel/ })).toHaveCount(3)
  }
  await expect(lines(ash, GALLERY)).toHaveText(talk)
  await expect(headToHead(cedar)).toHaveText('1Head to head2')
  await inspectBoth(cedar, 'series-over')
})
