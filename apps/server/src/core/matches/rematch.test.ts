import { expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { LAPSE_MS, OFFER_MS } from './rematch.ts'

const server = testServer({ WANDPLAY_RATE_LIMITS: 'on' })
const { account, beat } = duelists(server)

async function finished(terms) {
  const duel = await server.challenge(terms)
  await duel.ash.resign(duel.id)
  const path = `/api/matches/${duel.id}/rematch`
  const offer = async (player) => (await player.post(path)).rematch
  const refuse = async (player) => (await player.http('DELETE', path)).body.rematch
  return { ...duel, path, offer, refuse }
}

const none = (closed) => ({ offers: [], match: null, until: null, closed })

test('an offer reaches the other player wherever they are, once', async () => {
  const { id, ash, birch, offer } = await finished()
  await birch.send('subscribe', { topics: [] })
  await offer(ash)
  await offer(ash)
  await offer(birch)
  await expect.poll(() => birch.heard('rematch')).toMatchObject([{ match: id }])
  expect(ash.heard('rematch')).toEqual([])
})

test('an offer is in the inbox while it stands, and one who made it hears that it was taken', async () => {
  const { id, ash, birch, offer, refuse } = await finished({ clock: 'days1' })
  const latest = async (player) => (await player.get('/api/notices')).notices[0]
  await offer(ash)
  expect(await latest(birch)).toMatchObject({ kind: 'rematch', match: id })
  await refuse(ash)
  expect(await latest(birch)).toMatchObject({ kind: 'ended', match: id })

  await offer(ash)
  const { match } = await offer(birch)
  expect(await latest(ash)).toMatchObject({ kind: 'seated', match })
  expect(await latest(birch)).toMatchObject({ kind: 'ended', match: id })
})

test('an offer that was withdrawn or declined cannot be accepted, but can be made again', async () => {
  const { ash, birch, path, offer, refuse } = await finished()
  await offer(ash)
  expect([await refuse(ash), await refuse(ash)]).toEqual([none('withdrawn'), none('withdrawn')])
  expect((await birch.post(path, { accept: true })).rematch).toEqual(none('withdrawn'))
  expect(await offer(birch)).toMatchObject({ offers: [1], match: null, closed: null })
  expect(await refuse(ash)).toEqual(none('declined'))

  await offer(ash)
  const agreed = await offer(birch)
  expect(agreed).toEqual({ offers: [0, 1], match: expect.any(String), until: null, closed: null })
  expect(await refuse(ash)).toEqual(agreed)
})

test.each([
  ['quick', OFFER_MS],
  ['days3', 3 * DAY_MS],
])('after a %s duel an offer lapses in %i ms', async (clock, ms) => {
  const { id, ash, birch, offer } = await finished({ clock })
  expect((await offer(ash)).until).toBe(server.time.now() + ms)
  await ash.watch(id)
  await server.time.advance(ms - 1)
  expect((await ash.view(id)).rematch.offers).toEqual([0])
  await server.time.advance(LAPSE_MS)
  await expect.poll(() => ash.heard('view').at(-1)?.rematch).toEqual(none('lapsed'))
  expect(await offer(birch)).toMatchObject({ offers: [1], match: null })
})

test('an offer is not accepted in the moment between its end and its clearing', async () => {
  const { ash, birch, offer } = await finished()
  await offer(ash)
  await server.time.advance(OFFER_MS - 1)
  await server.time.advance(1)
  expect(await offer(birch)).toMatchObject({ offers: [1], match: null })
})

test('an offer of a rated rematch lapses when it could no longer be accepted', async () => {
  const ash = await account()
  const id = await beat(ash, await account())
  await server.time.advance(60_000)
  const { rematch } = await ash.post(`/api/matches/${id}/rematch`)
  expect(rematch.until).toBe(server.time.now() + 4 * 60_000)
})

test('nobody is pestered with offers, and a stranger cannot refuse one', async () => {
  const { id, ash, birch, path, offer, refuse } = await finished()
  for (let offers = 0; offers < 5; offers++) {
    await offer(ash)
    expect((await (await server.guest()).http('DELETE', path)).status).toBe(403)
    expect(await refuse(birch)).toEqual(none('declined'))
  }
  expect((await ash.post(path)).error.code).toBe('limit.rate')
  expect((await ash.view(id)).rematch).toEqual(none('declined'))
})
