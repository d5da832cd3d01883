import { MAX_CARRIED } from '@wandplay/rules/incantation'
import { verifyRecord } from '@wandplay/rules/proof'
import { describe, expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { duelOf, entrants } from '../../../test/entrants.ts'
import { race } from '../../../test/race.ts'
import { testServer } from '../../../test/test-server.ts'
import { SCHEDULE_MS } from '../tournaments/scheduler.ts'

const server = testServer()
const { friendly, finish, rematch } = duelists(server)
const { account, signedUp } = entrants(server)
const OK = { ok: true }

const signIn = (guest, { name }, more = { bringGuest: true }) =>
  guest.post('/api/sessions', { name, password: PASSWORD, ...more })
const whoIs = async (caller) => (await caller.get('/api/me')).player?.id
const craft = (hero) => hero.post('/api/forge/craft', { level: 1, shares: { fire: 100 } })

async function merged(guest, heir) {
  heir ??= await account()
  expect(await signIn(guest, heir)).toMatchObject({ id: heir.id })
  return heir
}

async function refused(guest, heir, cause) {
  const before = await guest.get('/api/me/belongings')
  expect((await signIn(guest, heir)).error).toMatchObject({
    code: 'account.cannot_merge',
    message: expect.stringContaining(cause),
  })
  expect(await guest.get('/api/me/belongings')).toEqual(before)
}

/** An encounter between the player's character and the game master's. */
async function encounter(gm, player) {
  const path = `/api/tables/${(await gm.post('/api/tables', { name: 'Friday' })).id}`
  await gm.post(`${path}/add`, { name: 'Ysolde' })
  const { characters } = await gm.post(`${path}/add`, { name: 'Rival', npc: true })
  await player.post(`${path}/take`, { character: characters[0].id })
  const seats = characters.map(({ id }, side) => ({ character: id, side }))
  const { encounters } = await gm.post(`${path}/encounter`, { discipline: 'wizardly', seats })
  const match = encounters[0].id
  const rule = async (who, ruling) =>
    who.send('rule', { match, after: (await who.view(match)).table.rulings.length, ruling })
  return { path, match, rule }
}

describe('signing in as a guest', () => {
  test('brings nothing unless asked, or with a wrong password', async () => {
    const [guest, ash] = [await server.guest(), await account()]
    await guest.post('/api/tables', { name: 'Friday' })
    await signIn(guest, ash, {})
    await signIn(guest, ash, { bringGuest: true, password: 'a guess' })
    expect((await ash.get('/api/tables')).tables).toEqual([])
    expect(await guest.get('/api/me/belongings')).toMatchObject({ tablesRun: ['Friday'] })
  })

  test('ends the guest’s token and sockets, and a stale token still signs in', async () => {
    const { id, ash: guest } = await server.duel()
    await guest.watch(id)
    const ash = await merged(guest)
    expect((await guest.get('/api/me')).error.code).toBe('auth.bad_token')
    await expect.poll(() => guest.socket.connected).toBe(false)
    for (const bringGuest of [true, false]) {
      expect(await signIn(guest, ash, { bringGuest })).toMatchObject({ id: ash.id })
    }
  })

  test('never merges one account into another', async () => {
    const [ash, birch] = [await account(), await account()]
    expect(await signIn(ash, birch)).toMatchObject({ id: birch.id })
    expect(await whoIs(ash)).toBe(ash.id)
  })

  test('to two accounts at once gives it all to one', async () => {
    const [guest, ash, birch] = [await server.guest(), await account(), await account()]
    await guest.post('/api/tables', { name: 'Friday' })
    await craft(guest)
    const signIns = [ash, birch, ash].map((heir) => () => signIn(guest, heir))
    const answers = await race(server, 'Player', signIns, 3)
    expect(answers.map(({ id }) => id)).toEqual([ash.id, birch.id, ash.id])
    const held = await Promise.all([ash, birch].map((each) => each.get('/api/me/belongings')))
    expect(held.map(({ tablesRun, wands }) => tablesRun.length + wands).sort()).toEqual([0, 2])
  })

  test('by a recovery brings it too, and a refusal spends no code', async () => {
    const [guest, ash] = [await server.guest(), await account()]
    const id = await friendly(guest, ash)
    await craft(guest)
    const request = { name: ash.name, code: ash.recoveryCode, password: 'a new password' }
    const recover = () => guest.post('/api/recoveries', { ...request, bringGuest: true })
    expect((await recover()).error.code).toBe('account.cannot_merge')
    expect(await ash.resign(id)).toEqual(OK)
    expect((await server.caller(await recover()).get('/api/forge')).wands).toHaveLength(1)
  })
})

describe('a guest’s duels', () => {
  test.each(['none', 'days1'])('go on with their locked move, on the clock %s', async (clock) => {
    const { id, ash: guest, birch, play } = await server.duel({ clock })
    const ash = await account()
    await play(1, 'dodge', 'dodge')
    await guest.move(id, 2, 'flick')
    await ash.watch(id)
    const log = () =>
      server.db.entry.findMany({ where: { matchId: id }, orderBy: { position: 'asc' } })
    const before = await log()
    await merged(guest, ash)
    expect(await log()).toEqual(before)
    await expect.poll(() => ash.heard('view').at(-1)).toMatchObject({ seat: 0, move: 'flick' })
    expect((await birch.view(id)).seats[0].player.id).toBe(ash.id)

    await server.restart()
    expect(await ash.view(id)).toMatchObject({ seat: 0, move: 'flick' })
    expect((await ash.move(id, 2, 'lunge')).error.code).toBe('move.already_locked')
    await birch.move(id, 2, 'dodge')
    expect((await ash.get('/api/turns')).duels).toMatchObject([{ id, waitsOn: 'you' }])
    expect([await ash.move(id, 3, 'flick'), await ash.resign(id)]).toEqual([OK, OK])
    expect(verifyRecord(await ash.get(`/api/matches/${id}/record`)).finding).toBe('sound')
  })

  test('that wait on them wait on the account, and a challenge stays open', async () => {
    const { id, ash: guest, birch } = await server.duel({ clock: 'days1' })
    const open = await guest.post('/api/matches', { discipline: 'wizardly', clock: 'none' })
    const ash = await merged(guest)
    expect((await ash.get('/api/turns')).duels[0]).toMatchObject({ id, waitsOn: 'you' })
    const sit = (who) => who.post(`/api/matches/${open.id}/seats`)
    expect((await sit(ash)).error.code).toBe('match.already_seated')
    await sit(birch)
    expect(await ash.move(open.id, 1, 'flick')).toEqual(OK)
  })

  test('lose no move that races the merge', async () => {
    const { id, ash: guest, birch } = await server.duel({ clock: 'days1' })
    const ash = await account()
    await Promise.all([guest.watch(id), birch.watch(id)])
    const racers = [() => birch.move(id, 1, 'dodge'), () => signIn(guest, ash)]
    expect(await race(server, 'SlowTurn', racers)).toMatchObject([OK, { id: ash.id }])
    expect((await ash.get('/api/turns')).duels).toMatchObject([{ id, waitsOn: 'you' }])
    expect(await ash.move(id, 1, 'dodge')).toEqual(OK)
    expect((await birch.view(id)).round).toBe(2)
  })

  test('are the account’s once finished, with a sound record and a rematch', async () => {
    const { id, ash: guest, birch } = await server.duel()
    await finish(id, guest, birch)
    const ash = await merged(guest)
    expect((await ash.view(id)).seat).toBe(0)
    await server.restart()
    expect((await ash.view(id)).seat).toBe(0)
    expect((await ash.get(`/api/players/${ash.name}/duels`)).duels).toMatchObject([{ id }])
    const record = await ash.get(`/api/matches/${id}/record`)
    expect([record.players[0], verifyRecord(record).finding]).toEqual([guest.id, 'sound'])
    expect((await ash.view(await rematch(id, ash, birch))).seat).toBe(0)
  })

  test('against the account stop the merge until they end, and then stay as they were', async () => {
    const [guest, ash] = [await server.guest('Misty'), await account()]
    const id = await friendly(guest, ash)
    await refused(guest, ash, `/duel/${id}`)
    await finish(id, guest, ash)
    await guest.post(`/api/matches/${id}/rematch`)
    const challenge = await guest.post('/api/matches', { discipline: 'wizardly', invite: ash.name })
    await refused(guest, ash, `/duel/${challenge.id}`)
    await ash.post(`/api/matches/${challenge.id}/decline`)

    await merged(guest, ash)
    await server.restart()
    const { seat, seats } = await ash.view(id)
    expect([seat, seats.map(({ player }) => player.name)]).toEqual([1, ['Misty', ash.name]])
    expect((await ash.get(`/api/players/${ash.name}/duels`)).duels).toMatchObject([{ id, seat: 1 }])
    expect((await ash.post(`/api/matches/${id}/rematch`)).error).toBeDefined()
    await ash.http('DELETE', '/api/me', { password: PASSWORD })
    expect(JSON.stringify(await server.caller().view(id))).not.toContain('Misty')
  })
})

describe('a guest’s table', () => {
  test('comes with its desk, its locked moves and its secrets', async () => {
    const [guest, player] = [await server.guest(), await server.guest()]
    const { path, match, rule } = await encounter(guest, player)
    const handOver = (who, to) => rule(who, { type: 'hand-over', seat: 0, player: to.id })
    await handOver(guest, guest)
    await handOver(guest, player)
    await guest.send('move', { match, round: 1, seat: 1, move: 'flick' })
    await player.watch(match)
    const ash = await merged(guest)
    await expect.poll(() => player.heard('table')).not.toHaveLength(0)

    expect(await ash.get(path)).toMatchObject({ role: 'referee' })
    expect((await ash.view(match)).desk.hands[1].move).toBe('flick')
    expect(await handOver(ash, ash)).toEqual(OK)
    await server.restart()
    expect((await ash.view(match)).desk.hands[1].move).toBe('flick')
    expect(await ash.send('move', { match, round: 1, seat: 0, move: 'dodge' })).toEqual(OK)
    expect(await rule(ash, { type: 'conclude' })).toEqual(OK)

    const record = await ash.get(`/api/matches/${match}/record`)
    expect([record.table.partial, verifyRecord(record).finding]).toEqual([false, 'sound'])
    const verbs = record.table.rulings.map(({ text }) => text.split(' ')[3])
    expect(verbs).toEqual(['takes', 'hands', 'takes', 'ends'])
    expect((await player.get(`/api/matches/${match}/record`)).table.partial).toBe(true)
  })

  test('keeps the records of its finished encounters, to the signature', async () => {
    const guest = await server.guest()
    const { match, rule } = await encounter(guest, await server.guest())
    await rule(guest, { type: 'hand-over', seat: 0, player: guest.id })
    await rule(guest, { type: 'conclude' })
    const record = await guest.get(`/api/matches/${match}/record`)
    const ash = await merged(guest)
    await server.restart()
    expect(await ash.get(`/api/matches/${match}/record`)).toEqual(record)
  })

  test('that they play at comes with their character, unless the account is there too', async () => {
    const [gm, guest] = [await account(), await server.guest()]
    const { path, match } = await encounter(gm, guest)
    expect(await guest.get('/api/me/belongings')).toMatchObject({
      unfinishedDuels: 1,
      tablesRun: [],
      tablesJoined: ['Friday'],
      characters: ['Ysolde'],
    })
    await refused(guest, gm, '“Friday”')
    const ash = await merged(guest)
    expect(await ash.get(path)).toMatchObject({ characters: [{ player: { id: ash.id } }] })
    expect(await ash.move(match, 1, 'flick')).toEqual(OK)
  })
})

describe('a guest’s tournament', () => {
  test('goes on with the account, even from a duel that had yet to be scored', async () => {
    const { organiser, guests, act, after } = await signedUp(2, { format: 'knockout' })
    await act(organiser, 'start')
    await finish(duelOf(await after(20_000)), ...guests)
    const ash = await merged(guests[0])
    const { winner, entrants } = await after(SCHEDULE_MS)
    expect([winner.id, entrants[0].player.id]).toEqual([ash.id, ash.id])
  })

  test('that the account entered too must end first, and then keeps both places', async () => {
    const { organiser, guests, act, after, read } = await signedUp(1, { format: 'knockout' })
    await act(organiser, 'join')
    await refused(guests[0], organiser, '“Cup”')
    await act(organiser, 'start')
    await finish(duelOf(await after(20_000)), guests[0], organiser)
    const { standings } = await after(SCHEDULE_MS)
    await merged(guests[0], organiser)
    expect(await read()).toMatchObject({ standings, entrantCount: 2, winner: { id: organiser.id } })
  })

  test('that admits no bots keeps them from a bot account', async () => {
    const { guests, act } = await signedUp(1, { admitsBots: false })
    const golem = await account()
    await golem.post('/api/me/bot')
    await refused(guests[0], golem, '“Cup” does not admit bots')
    await act(guests[0], 'withdraw')
    await merged(guests[0], golem)
  })
})

describe('a guest’s wands', () => {
  test('move over with their offers, and the account’s hero stays', async () => {
    const [guest, ash, taker] = [await server.guest(), await account(), await server.guest()]
    const { id } = await craft(guest)
    const { offer } = await guest.post(`/api/forge/wands/${id}/offer`, { place: 'town' })
    const { hero } = await ash.get('/api/forge')
    await merged(guest, ash)
    expect(await ash.get('/api/forge')).toMatchObject({ hero, wands: [{ id }] })
    expect((await taker.post(`/api/forge/offers/${offer}/accept`)).error).toBeUndefined()
  })

  test('all fit into a full forge, but not into one that is past full', async () => {
    const [first, second, ash] = [await server.guest(), await server.guest(), await account()]
    const wand = await server.db.gear.findUnique({ where: { id: (await craft(ash)).id } })
    const data = Array.from({ length: MAX_CARRIED - 1 }, (_, n) => ({ ...wand, id: `copy${n}` }))
    await server.db.gear.createMany({ data })
    await Promise.all([craft(first), craft(second)])
    await merged(first, ash)
    expect((await ash.get('/api/forge')).wands).toHaveLength(MAX_CARRIED + 1)
    await refused(second, ash, 'wands')
  })
})

test('blocks and reports follow a guest, once each, and none is left between the two', async () => {
  const [guest, ash, birch] = [await server.guest(), await account(), await account()]
  for (const [by, whom] of [
    [birch, guest],
    [birch, ash],
    [ash, guest],
  ]) {
    await by.http('PUT', `/api/me/blocks/${whom.id}`)
  }
  for (const [by, whom] of [
    [birch, guest],
    [ash, guest],
    [guest, birch],
    [ash, birch],
  ]) {
    await by.post('/api/reports', { player: whom.id })
  }
  await merged(guest, ash)
  expect((await birch.get('/api/me/blocks')).players).toMatchObject([{ id: ash.id }])
  expect((await ash.get('/api/me/blocks')).players).toEqual([])
  // From a page that still shows the guest.
  const cedar = await account()
  await cedar.http('PUT', `/api/me/blocks/${guest.id}`)
  expect((await cedar.get('/api/me/blocks')).players).toMatchObject([{ id: ash.id }])
  const reports = await server.db.report.findMany()
  expect(reports.map(({ reporterId, subjectId }) => [reporterId, subjectId]).sort()).toEqual(
    [
      [birch.id, ash.id],
      [ash.id, birch.id],
    ].sort(),
  )
})

test('the sweep hands over what a guest’s last request wrote after the merge', async () => {
  const guest = await server.guest()
  const ash = await merged(guest)
  await server.db.table.create({ data: { id: 'late', name: 'Late', refereeId: guest.id } })
  await server.players.sweepGuests()
  expect((await ash.get('/api/tables')).tables).toMatchObject([{ id: 'late' }])
})
