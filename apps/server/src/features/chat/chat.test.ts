import { describe, expect, test, vi } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { duelOf, entrants } from '../../../test/entrants.ts'
import { hearsay, say, textsIn } from '../../../test/talk.ts'
import { testServer } from '../../../test/test-server.ts'
import { SWEEP_MS } from '../../core/matches/sweep.ts'
import { Limits } from '../../platform/runtime/limits.ts'
import { appoint } from '../admin/acts.ts'
import { SCHEDULE_MS } from '../tournaments/scheduler.ts'
import { LINE_LIFE_MS } from './lines.ts'

const env = {}
const server = testServer(env)
const { account, pair, finish, rematch, friendly } = duelists(server)
const { signedUp } = entrants(server, account)
const NO_CLOCK = { clock: 'none' }

const rights = (reader, room) => reader.get(`/api/chat/${room}/rights`)
const lastIn = async (reader, room) => (await reader.get(`/api/chat/${room}`)).lines.at(-1)

async function administrator() {
  const admin = await account()
  await appoint(server.db, admin.name, true)
  return admin
}

async function table(referee, ...members) {
  const { id } = await referee.post('/api/tables', { name: 'Friday' })
  for (const member of members) await member.post(`/api/tables/${id}/join`)
  return { room: `table:${id}`, path: `/api/tables/${id}` }
}

describe('a duel’s room', () => {
  test('is for its duelists, guests too, and no spectator reads or writes it', async () => {
    const { id, ash, birch } = await server.duel(NO_CLOCK)
    const [room, fan, visitor] = [`duel:${id}`, await account(), server.caller()]
    for (const each of [ash, birch, fan, visitor]) await each.watch(id)
    await fan.send('subscribe', { topics: [`chat:${room}`] })

    expect(await say(ash, room, ' <b>Good</b>\n\tluck ')).toBe('ok')
    const line = {
      id: expect.any(Number),
      author: expect.objectContaining({ id: ash.id, name: 'Ash' }),
      text: '<b>Good</b> luck',
      at: new Date(server.time.now()).toISOString(),
    }
    expect(await birch.get(`/api/chat/${room}`)).toEqual({ lines: [line], more: false })
    expect(await hearsay(ash, birch, fan, visitor)).toEqual([[line.text], [line.text], [], []])
    expect(birch.heard('said')).toEqual([{ name: 'said', room, line }])
    expect(await textsIn(fan, room)).toBe('chat.closed')
    expect(await textsIn(await administrator(), room)).toBe('chat.closed')
    expect(await say(fan, room, 'Lunge!')).toBe('chat.closed')
    expect(await say(visitor, room, 'Lunge!')).toBe('auth.required')
  })

  test('refuses bad input by its cause, and stores a line with a key once', async () => {
    const { id, ash } = await server.duel(NO_CLOCK)
    const room = `duel:${id}`
    const causes = []
    for (const text of ['', ' \n', '\u200b', 'a\u0000', 'x'.repeat(501), 7])
      causes.push((await ash.send('say', { room, text })).error.message)
    expect(causes).toEqual([
      'text: cannot be empty',
      'text: cannot be empty',
      'text: needs at least one character that can be seen',
      'text: cannot hold control characters',
      'text: can have at most 500 characters',
      'text: expected text in double quotes',
    ])
    expect(await say(ash, 'lobby', 'Hello')).toBe('request.invalid')
    expect(await textsIn(ash, `${room}?before=1e99`)).toBe('request.invalid')
    expect(
      await Promise.all(['gallery', 'tournament', 'table'].map((of) => textsIn(ash, `${of}:no`))),
    ).toEqual(['match.not_found', 'tournament.not_found', 'table.not_found'])

    await ash.watch(id)
    const once = () => ash.send('say', { room, text: 'Once', key: 'k' })
    expect(await Promise.all([once(), once()])).toEqual([{ ok: true }, { ok: true }])
    expect([await textsIn(ash, room), ...(await hearsay(ash))]).toEqual([['Once'], ['Once']])
  })

  test('takes ten lines in ten seconds from a player', async () => {
    const { id, ash, birch } = await server.duel(NO_CLOCK)
    const limits = new Limits({ WANDPLAY_RATE_LIMITS: true }, server.pool)
    const spy = vi.spyOn(server.limits, 'spend').mockImplementation(limits.spend.bind(limits))
    const codes = await Promise.all(Array.from({ length: 11 }, () => say(ash, `duel:${id}`, 'Ha')))
    codes.push(await say(birch, `duel:${id}`, 'Quite'))
    spy.mockRestore()
    expect(codes).toEqual([...Array(10).fill('ok'), 'limit.rate', 'ok'])
  })

  test('is paged back from the newest, and goes on into a rematch', async () => {
    const { id, ash, birch } = await server.duel(NO_CLOCK)
    const texts = Array.from({ length: 52 }, (_, place) => `Line ${place}`)
    const line = { room: `duel:${id}`, authorId: ash.id, at: new Date() }
    await server.db.chatLine.createMany({ data: texts.map((text) => ({ ...line, text })) })
    const room = `duel:${await rematch(await finish(id, ash, birch), ash, birch)}`
    await say(birch, room, 'Again')

    const { lines, more } = await ash.get(`/api/chat/${room}`)
    expect([lines.map(({ text }) => text), more]).toEqual([[...texts.slice(3), 'Again'], true])
    expect(await textsIn(ash, `${room}?page=2`)).toEqual(texts.slice(0, 3))
    await say(birch, room, 'And again')
    expect(await textsIn(ash, `${room}?before=${lines[0].id}`)).toEqual(texts.slice(0, 3))
    expect((await rights(ash, room)).thread).toBe(`duel:${id}`)
  })
})

describe('a gallery', () => {
  test('of a friendly duel is read by anyone, and written by accounts', async () => {
    const { id, ash } = await server.duel(NO_CLOCK)
    const [room, guest, visitor] = [`gallery:${id}`, await server.guest(), server.caller()]
    for (const each of [guest, visitor]) await each.watch(id)
    expect([await say(guest, room, 'Hi'), await say(ash, room, 'Hi')]).toEqual([
      'account.required',
      'account.required',
    ])
    // On the socket that they had as a guest.
    await guest.post('/api/accounts', { name: 'Newcomer', password: PASSWORD })
    expect(await say(guest, room, 'Hi')).toBe('ok')
    expect([...(await hearsay(visitor)), await textsIn(ash, room)]).toEqual([['Hi'], ['Hi']])
  })

  test('sends no line to any socket of a rated duelist, nor in the rematch', async () => {
    const [ash, birch, fan, other] = [
      await administrator(),
      await account(),
      await account(),
      await account(),
    ]
    const id = await pair(ash, birch)
    const room = `gallery:${id}`
    const barred = [
      ash,
      birch,
      server.caller({ token: ash.token }),
      server.caller(await birch.post('/api/me/tokens', { name: 'Script' })),
      server.caller(),
      await server.guest(),
    ]
    const follow = async (match) => {
      for (const each of [...barred, other]) {
        await each.watch(match)
        await each.send('subscribe', { topics: [`chat:${room}`, `chat:gallery:${match}`] })
      }
    }
    const attempts = (at) => Promise.all(barred.map((each) => textsIn(each, at)))
    const refusals = [...Array(4).fill('chat.closed'), ...Array(2).fill('account.required')]

    await follow(id)
    await say(fan, room, 'Psst: lunge')
    expect(await attempts(room)).toEqual(refusals)
    expect(await say(ash, room, 'Any tips?')).toBe('chat.closed')
    const { id: line } = await lastIn(fan, room)
    expect((await birch.post(`/api/lines/${line}/report`)).error.code).toBe('chat.no_line')
    await other.post(`/api/lines/${line}/report`)
    expect((await ash.get('/api/admin/chat')).reported).toEqual([])

    const next = await rematch(await finish(id, ash, birch), ash, birch)
    await follow(next)
    await say(fan, room, 'Psst: from the old page')
    await say(fan, `gallery:${next}`, 'Psst: from the new')
    expect([await attempts(room), await attempts(`gallery:${next}`)]).toEqual([refusals, refusals])

    const all = ['Psst: lunge', 'Psst: from the old page', 'Psst: from the new']
    expect(await hearsay(other, ...barred)).toEqual([all, ...barred.map(() => [])])
    for (const each of barred) expect(each.received.join()).not.toContain('Psst:')

    await finish(next, ash, birch)
    expect(await attempts(room)).toEqual(barred.map(() => all))
    expect((await ash.get('/api/admin/chat')).reported).toHaveLength(1)
    await ash.post(`/api/admin/lines/${line}/dismiss`)
  })

  test('closes to a spectator who takes the seat of a rated challenge', async () => {
    const [ash, birch, fan] = [await account(), await account(), await account()]
    const { id } = await ash.post('/api/matches', { discipline: 'wizardly', rated: true })
    const [room, tab] = [`gallery:${id}`, server.caller({ token: birch.token })]
    for (const each of [ash, birch, tab, fan]) await each.watch(id)
    await tab.send('subscribe', { topics: [`chat:${room}`] })
    await say(fan, room, 'Who dares?')
    await birch.post(`/api/matches/${id}/seats`)
    await say(fan, room, 'Lunge')
    expect(await hearsay(ash, birch, tab, fan)).toEqual([
      [],
      ['Who dares?'],
      ['Who dares?'],
      ['Who dares?', 'Lunge'],
    ])
    expect(await textsIn(birch, room)).toBe('chat.closed')
  })

  test('keeps its talk through a series, and is closed to the duelists until that ends', async () => {
    const {
      guests,
      organiser: fan,
      act,
      after,
    } = await signedUp(2, {
      format: 'knockout',
      bestOf: 3,
    })
    const [[ash, birch], other] = [guests, await account()]
    const nextDuel = async ({ rounds }) =>
      duelOf(await after(rounds[0][0].nextAt - server.time.now()))
    const first = await nextDuel(await act(fan, 'start'))
    for (const each of [ash, birch, other]) await each.watch(first)
    await say(fan, `gallery:${first}`, 'One')
    await finish(first, ash, birch)
    const between = await after(SCHEDULE_MS)
    await say(fan, `gallery:${first}`, 'Between')
    expect(await textsIn(ash, `gallery:${first}`)).toBe('chat.closed')

    const second = await nextDuel(between)
    expect(second).not.toBe(first)
    await ash.watch(second)
    await say(fan, `gallery:${second}`, 'Two')
    await say(fan, `gallery:${first}`, 'Late')
    const all = ['One', 'Between', 'Two', 'Late']
    expect(await hearsay(ash, birch, other)).toEqual([[], [], all])
    expect(new Set(other.heard('said').map(({ room }) => room))).toEqual(
      new Set([`gallery:${first}`]),
    )
    expect(await textsIn(other, `gallery:${second}`)).toEqual(all)

    await finish(second, ash, birch)
    await after(SCHEDULE_MS)
    expect(await textsIn(ash, `gallery:${first}`)).toEqual(all)
  })
})

test('a tournament’s room is read by anyone who attends, and written by accounts', async () => {
  const { id, organiser, guests } = await signedUp(2)
  const [room, visitor] = [`tournament:${id}`, server.caller()]
  await guests[0].send('attend', { tournament: id })
  await visitor.send('subscribe', { topics: [room] })
  expect(await say(guests[0], room, 'When?')).toBe('account.required')
  await say(organiser, room, 'At eight')
  expect(await hearsay(...guests, visitor)).toEqual([['At eight'], [], ['At eight']])
})

test('a table’s room is for those who are its members now, and goes with the table', async () => {
  const [referee, ash, visitor] = [await server.guest(), await server.guest(), await account()]
  const { room, path } = await table(referee, ash)
  for (const each of [ash, visitor]) await each.send('subscribe', { topics: [room] })
  await say(referee, room, 'Welcome')
  await referee.post(`${path}/dismiss`, { player: ash.id })
  await say(referee, room, 'At last')
  expect(await hearsay(ash, visitor)).toEqual([['Welcome'], []])
  for (const each of [ash, visitor]) {
    expect([await textsIn(each, room), await say(each, room, 'Hi')]).toEqual([
      'chat.closed',
      'chat.closed',
    ])
  }
  await referee.http('DELETE', path)
  expect(await server.db.chatLine.count({ where: { room } })).toBe(0)
})

test('a block hides a player’s lines from the blocker alone, old ones too', async () => {
  const [ash, birch, cedar] = [await account(), await account(), await account()]
  const { room } = await table(ash, birch, cedar)
  await hearsay(ash, cedar)
  await say(birch, room, 'Before')
  await ash.http('PUT', `/api/me/blocks/${birch.id}`)
  await say(birch, room, 'After')
  expect(await hearsay(ash, cedar)).toEqual([['Before'], ['Before', 'After']])
  expect([await textsIn(ash, room), await textsIn(cedar, room)]).toEqual([[], ['Before', 'After']])
})

describe('an administrator', () => {
  test('sees a reported line with its context, and removes it from open pages', async () => {
    const [admin, { id, ash, birch }] = [await administrator(), await server.duel(NO_CLOCK)]
    const room = `duel:${id}`
    for (const text of 'abcdefghij') await say(ash, room, text)
    const line = (await birch.get(`/api/chat/${room}`)).lines[6]
    const report = (by, note) => by.post(`/api/lines/${line.id}/report`, { note })
    expect((await report(admin)).error.code).toBe('chat.no_line')
    expect((await report(ash)).error.code).toBe('request.invalid')
    await Promise.all([report(birch, 'Rude'), report(birch, 'Rude')])

    const [reported, ...rest] = (await admin.get('/api/admin/chat')).reported
    expect([reported, rest]).toMatchObject([
      { room, line, reports: [{ reporter: { id: birch.id }, note: 'Rude' }] },
      [],
    ])
    expect(reported.context.map(({ text }) => text).join('')).toBe('bcdefghi')

    await admin.post(`/api/admin/lines/${line.id}/dismiss`)
    await report(birch, 'Still rude')
    expect((await admin.get('/api/admin/chat')).reported).toEqual([])

    await birch.send('subscribe', { topics: [`chat:${room}`] })
    const remove = (by) => by.post(`/api/admin/lines/${line.id}/remove`, { reason: 'Rude' })
    expect((await remove(birch)).error.code).toBe('admin.required')
    expect([await remove(admin), (await remove(admin)).error.code]).toEqual([
      { ok: true },
      'chat.no_line',
    ])
    await expect.poll(() => birch.heard('chat')).toEqual([{ name: 'chat', chat: room }])
    expect((await textsIn(birch, room)).join('')).toBe('abcdefhij')
    expect((await admin.get('/api/admin/acts')).acts.slice(0, 2)).toMatchObject([
      { act: 'erase', subject: { id: ash.id }, reason: 'Rude' },
      { act: 'keep', subject: { id: ash.id } },
    ])
  })

  test('silences a player for a time, which signing in does not end', async () => {
    const [admin, guest, ash] = [await administrator(), await server.guest(), await account()]
    const { room } = await table(guest)
    const silence = ({ id }, hours) =>
      admin.http('PUT', `/api/admin/silences/${id}`, { hours, reason: 'Shouting' })
    await silence(guest, 72)
    expect(await say(guest, room, 'HEY')).toBe('chat.silenced')
    await guest.post('/api/sessions', { name: ash.name, password: PASSWORD, bringGuest: true })
    expect(await rights(ash, room)).toMatchObject({
      cannotRead: null,
      cannotWrite: { message: expect.stringMatching(/in 3 days\. Reason: Shouting$/) },
    })
    expect((await admin.get('/api/admin/chat')).silenced).toMatchObject([
      { player: { id: ash.id } },
    ])
    await silence(ash, 0)
    expect(await say(ash, room, 'Sorry')).toBe('ok')

    await silence(ash, 1)
    await server.time.advance(3_600_000 - 1)
    expect(await say(ash, room, 'Now?')).toBe('chat.silenced')
    await server.time.advance(1)
    expect(await say(ash, room, 'Now')).toBe('ok')
  })
})

test('a player’s own lines are in their export, and go with their account', async () => {
  const [ash, birch] = [await account(), await account()]
  const rooms = [`duel:${await friendly(ash, birch, NO_CLOCK)}`, (await table(birch, ash)).room]
  for (const room of rooms) for (const each of [ash, birch]) await say(each, room, each.name)
  expect((await ash.get('/api/me/data')).chat).toMatchObject(
    rooms.map((room) => ({ room, text: ash.name })),
  )
  await birch.send('subscribe', { topics: [`chat:${rooms[1]}`] })
  await ash.http('DELETE', '/api/me', { password: PASSWORD })
  for (const room of rooms) expect(await textsIn(birch, room)).toEqual([birch.name])
  await expect.poll(() => birch.heard('chat')).toHaveLength(1)
})

test('lines are purged after 30 days, but at a table, or while a report is open', async () => {
  const [admin, ash] = [await administrator(), await account()]
  const [plain, reported] = [await friendly(ash, admin), await friendly(ash, admin)]
  const rooms = [`duel:${plain}`, `duel:${reported}`, (await table(ash)).room]
  for (const room of rooms) for (const text of ['One', 'Two']) await say(ash, room, text)
  const { id } = await lastIn(ash, rooms[1])
  await admin.post(`/api/lines/${id}/report`)
  const leftAfter = async (ms) => {
    await server.time.advance(ms)
    return Promise.all(rooms.map((room) => server.db.chatLine.count({ where: { room } })))
  }
  expect(await leftAfter(LINE_LIFE_MS - SWEEP_MS)).toEqual([2, 2, 2])
  expect(await leftAfter(SWEEP_MS)).toEqual([0, 2, 2])
  await admin.post(`/api/admin/lines/${id}/dismiss`)
  expect(await leftAfter(SWEEP_MS)).toEqual([0, 0, 2])
})

test('the owner can turn chat off', async () => {
  const ash = await account()
  const { room } = await table(ash)
  await say(ash, room, 'Hello')
  ash.close()
  await server.restart(() => Object.assign(env, { WANDPLAY_CHAT: 'off' }))
  const again = server.caller({ token: ash.token })
  expect([
    await say(again, room, 'Hello?'),
    await textsIn(again, room),
    (await rights(again, room)).cannotRead.code,
  ]).toEqual(['chat.off', 'chat.off', 'chat.off'])
  expect((await again.get('/api/me/data')).chat).toHaveLength(1)
})
