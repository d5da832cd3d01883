import { describe, expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { gathering } from '../../../test/gathering.ts'
import { testServer } from '../../../test/test-server.ts'
import { IDLE_GUEST_MS } from '../../core/players/players.ts'
import { readMigrations } from '../../platform/database/migrations.ts'

const server = testServer()
const { account } = duelists(server)
const gather = gathering(server)

describe('dice', () => {
  test('anyone at the table rolls, everyone reads it, and nobody else does either', async () => {
    const { gm, pat, sam, act, texts } = await gather()
    const stranger = await server.guest()
    await sam.send('time', {})
    const rolled = await act(pat, 'roll', { dice: '3D1 − 1', reason: 'Climbing' })
    expect(rolled).toMatchObject({ total: 2, dice: '3d1 − 1', faces: { length: 3 } })
    for (const each of [gm, pat, sam]) {
      expect(await texts(each)).toEqual(['Pat rolls 3d1 − 1 (Climbing): 2.'])
    }
    await expect.poll(() => sam.heard('table')).not.toHaveLength(0)
    expect(await texts(stranger)).toEqual([])
    expect((await act(stranger, 'roll', { dice: 'd6' })).error.code).toBe('story.not_member')
  })

  test('bad notation is a 400 that names the fault, and writes nothing', async () => {
    const { pat, path, texts } = await gather()
    for (const dice of ['', 'fireball', '101d6', 'd20 3', 20, undefined]) {
      const { status, body } = await pat.http('POST', `${path}/roll`, { dice })
      expect([status, body.error.message]).toEqual([400, expect.stringMatching(/dice|d20/)])
    }
    expect(await texts(pat)).toEqual([])
  })

  test('a roll that is sent twice is made once', async () => {
    const { pat, sam, act, texts } = await gather()
    const roll = (who) => act(who, 'roll', { dice: '100d1000', key: 'a' })
    const [first, again] = await Promise.all([roll(pat), roll(pat)])
    expect(again).toEqual(first)
    expect((await roll(sam)).author.name).toBe('Sam')
    expect(await texts(pat)).toHaveLength(2)
  })

  test('a silenced player rolls, but adds no words', async () => {
    const { pat, act } = await gather()
    await server.db.silence.create({ data: { playerId: pat.id, until: new Date(9e12) } })
    expect((await act(pat, 'roll', { dice: 'd1' })).total).toBe(1)
    expect((await act(pat, 'roll', { dice: 'd1', reason: 'Boo' })).error.code).toBe('chat.silenced')
  })
})

test('a hidden roll, a note and another’s handout reach no player by any road', async () => {
  const { gm, pat, sam, path, act, texts } = await gather()
  await Promise.all([pat.send('time', {}), sam.send('time', {})])
  const ids = [
    await act(gm, 'roll', { dice: 'd1+777000', reason: 'Ambush', hidden: true }),
    await act(pat, 'roll', { dice: '77d1x999', hidden: true }),
    await act(gm, 'write', { kind: 'note', text: 'The abbot did it' }),
    await act(gm, 'write', { kind: 'handout', title: 'Cipher', text: 'Trust no one', to: pat.id }),
  ].map(({ id }) => id)
  expect(await texts(gm)).toEqual([
    'Keeper rolls d1 + 777000 (Ambush): 777001.',
    'Pat rolls 77d1×999: 76923.',
    'The abbot did it',
    'Trust no one',
  ])
  expect(await texts(pat)).toEqual([
    'Pat rolls 77d1×999 for the game master’s eyes.',
    'Trust no one',
  ])
  expect(await texts(sam)).toEqual([])

  const visitor = server.caller()
  for (const each of [pat, sam, visitor]) {
    for (const road of [path, `${path}/story?only=journal`, '/api/me/data', '/api/notices']) {
      await each.get(road)
    }
    for (const id of ids) await each.http('DELETE', `${path}/story/${id}`)
    expect(each.received.join()).not.toMatch(/777000|777001|Ambush|76923|abbot/)
  }
  expect([sam, visitor].flatMap(({ received }) => received).join()).not.toMatch(
    /Cipher|Trust|\b77d1\b/,
  )
  expect((await pat.get('/api/me/data')).stories).toHaveLength(2)
  expect(await texts(gm)).toHaveLength(4)
})

test('the game master rewrites, hands on and removes what they wrote, and new readers are told', async () => {
  const { gm, pat, sam, id, path, act, texts, inbox } = await gather()
  const draft = { kind: 'note', text: ' One\r\n\r\n\ttwo ' }
  const entry = `${path}/story/${(await act(gm, 'write', draft)).id}`
  const rewrite = async (who, change) =>
    (await who.http('PUT', entry, { ...draft, ...change })).body
  expect(await texts(gm)).toEqual(['One\n\n\ttwo'])
  expect((await act(pat, 'write', draft)).error.code).toBe('ruling.not_referee')
  expect((await rewrite(gm, { kind: 'handout' })).error.code).toBe('request.invalid')
  expect((await rewrite(gm, { kind: 'handout', to: gm.id })).error.message).toMatch(/not at this/)

  await rewrite(gm, { kind: 'handout', to: sam.id })
  expect([await texts(pat), await inbox(pat)]).toEqual([[], []])
  expect(await inbox(sam)).toMatchObject([{ kind: 'written', story: id }])
  expect((await rewrite(sam, { kind: 'recap', to: null })).error.code).toBe('ruling.not_referee')
  await rewrite(gm, { kind: 'recap', text: 'Three', to: null })
  const stale = { kind: 'recap', text: 'Four', to: null, base: draft.text }
  expect((await rewrite(gm, stale)).error.code).toBe('story.changed')
  expect(await texts(pat)).toEqual(['Three'])
  for (const _ of ['press', 'second press']) await rewrite(gm, { ...stale, base: 'Three' })
  expect(await texts(pat)).toEqual(['Four'])
  await gm.http('DELETE', entry)
  expect(await texts(pat)).toEqual([])
})

test('a note that is shown later comes at the end of the story, and mending it moves nothing', async () => {
  const { gm, pat, path, act, texts } = await gather()
  const { id } = await act(gm, 'write', { kind: 'note', text: 'A map' })
  async function rollAndRewrite(text) {
    await server.time.advance(1000)
    await act(pat, 'roll', { dice: 'd1' })
    await server.time.advance(1000)
    await gm.http('PUT', `${path}/story/${id}`, { kind: 'handout', text, to: null })
  }
  await rollAndRewrite('A map')
  await rollAndRewrite('A torn map')
  expect(await texts(pat)).toEqual(['Pat rolls d1: 1.', 'A torn map', 'Pat rolls d1: 1.'])
})

test('the story is paged back to its start, with its encounters, whatever is added meanwhile', async () => {
  const { gm, pat, path, act, ysolde, hag, fight } = await gather()
  await act(gm, 'write', { kind: 'recap', text: 'It began' })
  await (await fight('wizardly', ysolde, hag)).end()
  const rest = { kind: 'time', hours: 1, resting: true }
  const { tableId, at } = await server.db.tableNote.findFirst({ orderBy: { id: 'desc' } })
  await server.db.tableNote.createMany({
    data: Array.from({ length: 100 }, () => ({ tableId, at, content: rest, secret: false })),
  })
  const read = []
  for (let query = ''; query !== '?before=null'; await act(pat, 'roll', { dice: 'd6' })) {
    const { entries, earlier } = await pat.get(`${path}/story${query}`)
    read.unshift(...entries)
    query = `?before=${earlier}`
  }
  expect(read.map(({ kind }) => kind)).toEqual(['recap', 'encounter', ...Array(100).fill('story')])
  expect(read[1].names).toEqual(['Ysolde', 'The Hag'])
  expect((await pat.get(`${path}/story?only=journal`)).entries).toEqual([read[0]])
  expect((await pat.get('/api/me/data')).stories).toHaveLength(105)
})

// The release's own backup has no encounter that was over when it was made.
test('encounters fought before there was a story take their places in it', async () => {
  const { gm, pat, id, act, ysolde, hag, story, fight } = await gather()
  for (const _ of [1, 2]) {
    await (await fight('wizardly', ysolde, hag)).end()
    await server.time.advance(1000)
    await act(gm, 'time', { hours: 1 })
    await server.time.advance(1000)
  }
  await fight('wizardly', ysolde, hag)
  await server.db.tableNote.deleteMany({ where: { tableId: id, matchId: { not: null } } })
  const { sql } = readMigrations().find(({ name }) => name === '0027_story')
  await server.pool.query(sql.slice(sql.indexOf('INSERT')))
  const kinds = (await story(pat)).entries.map(({ kind }) => kind)
  expect(kinds).toEqual(['encounter', 'story', 'encounter', 'story'])
})

test('a guest’s rolls and handouts follow them to an account, and their rolls end with it', async () => {
  const { gm, pat, act, texts } = await gather()
  const ash = await account()
  await act(pat, 'roll', { dice: 'd1' })
  await act(gm, 'write', { kind: 'handout', text: 'A map', to: pat.id })
  await pat.post('/api/sessions', { name: ash.name, password: PASSWORD, bringGuest: true })
  expect(await texts(ash)).toEqual([`${ash.name} rolls d1: 1.`, 'A map'])
  expect((await ash.http('DELETE', '/api/me', { password: PASSWORD })).status).toBe(200)
  expect(await texts(gm)).toEqual(['A map'])
})

test('one who has left reads no more of it, and is not swept from under it', async () => {
  const { gm, pat, sam, act, texts } = await gather()
  await act(pat, 'roll', { dice: 'd1' })
  await act(gm, 'write', { kind: 'handout', text: 'A map', to: sam.id })
  for (const each of [pat, sam]) await act(each, 'leave')
  expect([await texts(pat), await texts(sam)]).toEqual([[], []])
  await server.db.player.updateMany({
    data: { createdAt: new Date(server.time.now() - 2 * IDLE_GUEST_MS) },
  })
  await server.players.sweepGuests()
  expect(await texts(gm)).toHaveLength(2)
})
