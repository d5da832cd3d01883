import { BREAK_MS } from '@wandplay/rules/tournament'
import { expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { duelOf, entrants, THREE_MISSES } from '../../../test/entrants.ts'
import { testServer } from '../../../test/test-server.ts'
import { SCHEDULE_MS } from '../tournaments/scheduler.ts'

const server = testServer()
const { account, beat, finish, friendly, profile } = duelists(server)
const { signedUp } = entrants(server, account)

/** A final between two, seeded in that order unless their ratings differ. */
async function final(players, terms = {}) {
  const cup = await signedUp(0, { format: 'knockout', bestOf: 3, ...terms })
  for (const player of players) await cup.act(player, 'join')
  await cup.act(cup.organiser, 'start')
  async function fight(winner, loser) {
    await finish(duelOf(await cup.after(BREAK_MS)), winner, loser)
    await cup.after(SCHEDULE_MS)
  }
  const matchup = (place = '1/1') =>
    server.caller().get(`/api/tournaments/${cup.id}/series/${place}`)
  return { ...cup, fight, matchup }
}

test('a matchup and a profile count rated and tournament duels, and no friendly one', async () => {
  const [ash, birch, cedar] = [await account(), await account(), await account()]
  await beat(ash, birch)
  await server.time.advance(1)
  await beat(ash, cedar)
  await finish(await friendly(ash, birch), ash, birch)
  const { fight, matchup } = await final([ash, birch])
  await fight(birch, ash)

  expect(await matchup()).toMatchObject({
    duelists: [
      { seed: 0, rank: 'basic', wins: 1, form: ['win', 'win', 'defeat'] },
      { seed: 1, rating: { points: 1338 }, wins: 1, form: ['defeat', 'win'] },
    ],
    draws: 0,
  })
  expect((await profile(ash)).rivals).toMatchObject([
    { player: { id: birch.id }, wins: 1, defeats: 1, draws: 0 },
    { player: { id: cedar.id }, wins: 1, defeats: 0, draws: 0 },
  ])
})

test('a rated tournament’s duel counts once', async () => {
  const [ash, birch] = [await account(), await account()]
  const { fight } = await final([ash, birch], { rated: true, bestOf: 1 })
  await fight(ash, birch)
  expect(await profile(ash)).toMatchObject({ wins: 1, rivals: [{ wins: 1 }] })
})

test('an unlisted tournament’s duels count on its own page alone', async () => {
  const [ash, guest] = [await account(), await server.guest()]
  const hidden = await final([ash, guest], { listed: false, bestOf: 1 })
  await hidden.fight(ash, guest)
  expect((await hidden.matchup()).duelists).toEqual([
    { seed: 0, rank: 'basic', rating: null, wins: 1, form: ['win'] },
    { seed: 1, rank: null, rating: null, wins: 0, form: ['defeat'] },
  ])
  expect((await profile(ash)).rivals).toEqual([])
  const open = await final([ash, guest])
  expect((await open.matchup()).duelists[0]).toMatchObject({ wins: 0, form: [] })
})

test('a duel that one never came to is no part of a head-to-head', async () => {
  const [ash, birch] = [await account(), await account()]
  const { after, matchup } = await final([ash, birch])
  const id = duelOf(await after(BREAK_MS))
  for (const round of [1, 2, 3]) {
    await ash.move(id, round, 'dodge')
    await after(THREE_MISSES[round - 1])
  }
  expect((await ash.view(id)).result).toEqual({ winner: 0, by: 'forfeit' })
  expect((await matchup()).duelists[0]).toMatchObject({ wins: 0, form: [] })
})

test('a series’ link unfurls with its names, and a wrong one is refused', async () => {
  const { id, matchup } = await final([await server.guest('Elm'), await server.guest('Fir')])
  const titleOf = async (rest) =>
    /<title>(.*)<\/title>/.exec(
      await (await fetch(`${server.url}/tournament/${id}${rest}`)).text(),
    )[1]
  expect(await titleOf('/watch/1/1')).toBe('Elm vs Fir: Cup')
  expect(await titleOf('/watch')).toBe('Top board: Cup')
  expect(await titleOf('/watch/x/1')).toBe('Wandplay')
  expect((await matchup('2/1')).error.code).toBe('tournament.not_found')
  expect((await matchup('0/1')).error.code).toBe('request.invalid')
})

test('the gallery’s accounts are named once each, unless they hide, and the rest are counted', async () => {
  const [ash, birch, cedar, dock] = await Promise.all(
    ['Ash', 'Birch', 'Cedar', 'Dock'].map(account),
  )
  const id = await friendly(ash, birch, { clock: 'none' })
  const secondTab = server.caller({ token: cedar.token })
  for (const viewer of [ash, dock, cedar, secondTab, await server.guest(), server.caller()]) {
    await viewer.watch(id)
  }
  async function gallery() {
    const { players, watchers } = await server.caller().get(`/api/matches/${id}/spectators`)
    return [players.map(({ name }) => name), watchers]
  }
  expect(await gallery()).toEqual([['Cedar', 'Dock'], 4])

  await server.db.player.update({ where: { id: dock.id }, data: { hidesPresence: true } })
  expect(await gallery()).toEqual([['Cedar'], 4])

  await secondTab.send('unwatch', { match: id })
  dock.close()
  await expect.poll(gallery).toEqual([['Cedar'], 3])
  expect((await ash.get('/api/matches/nothing/spectators')).error.code).toBe('match.not_found')
})
