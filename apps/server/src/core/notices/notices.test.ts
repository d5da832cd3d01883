import { noticeWords } from '@wandplay/protocol'
import { BREAK_MS } from '@wandplay/rules/tournament'
import { describe, expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { duelOf, entrants } from '../../../test/entrants.ts'
import { testServer } from '../../../test/test-server.ts'
import { appoint } from '../../features/admin/acts.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { INBOX_PAGE_SIZE } from './inbox.ts'
import { NOTICE_LIFE_MS } from './index.ts'

const server = testServer()
const { account, friendly, pair, finish } = duelists(server)
const { signedUp } = entrants(server, account)

const inbox = async (player) => (await player.get('/api/notices')).notices
const words = async (player) =>
  (await inbox(player)).map((line) => noticeWords(line).filter(Boolean).join(': '))
const challenge = async (host, { name }) =>
  (await host.post('/api/matches', { discipline: 'wizardly', invite: name })).id

describe('a duel', () => {
  test('has one line, from a friend’s arrival through each turn to its result', async () => {
    const { id, ash, birch } = await server.duel({ clock: 'days1' })
    expect([await words(ash), await words(birch)]).toEqual([['Birch took your challenge'], []])
    await birch.move(id, 1, 'flick')
    expect(await inbox(ash)).toMatchObject([{ kind: 'turn', match: id, read: false }])
    await ash.watch(id)
    await ash.move(id, 1, 'flick')
    expect(await words(birch)).toEqual(['Your move against Ash: Round 2'])
    await ash.move(id, 2, 'flick')
    expect(await inbox(ash)).toEqual([])
    await ash.resign(id)
    await server.restart()
    expect([await words(ash), await words(birch)]).toEqual([[], ['You beat Ash']])
  })

  test('does not tell of the same turn twice', async () => {
    const { id, ash, birch, play } = await server.duel({ clock: 'days1' })
    await play(1, 'flick', 'flick')
    const [line] = await inbox(ash)
    await ash.post(`/api/notices/${line.id}/read`)
    await birch.move(id, 2, 'flick')
    expect(await inbox(ash)).toEqual([{ ...line, read: true }])
  })

  test('tells its result to a hidden tab, and a fast one’s moves to nobody', async () => {
    const { id, ash, birch, play } = await server.duel()
    await birch.send('watch', { match: id, hidden: true })
    await ash.watch(id)
    await play(1, 'flick', 'flick')
    expect(await inbox(birch)).toEqual([])
    await ash.resign(id)
    expect(await inbox(birch)).toMatchObject([{ kind: 'ended', match: id, read: false }])
    expect(await inbox(ash)).toMatchObject([{ kind: 'seated' }])
    expect(await words(ash)).toEqual(['You lost to Birch'])
    await expect.poll(() => birch.heard('notices')).toHaveLength(1)
  })

  test('that is rated tells its result too', async () => {
    const [ash, birch] = [await account(), await account()]
    await finish(await pair(ash, birch), ash, birch)
    expect(await words(birch)).toEqual([`You lost to ${ash.name}`])
  })

  test('leaves no notice of an ending that was not stored', async () => {
    const { id, ash, birch } = await server.duel()
    await server.whileWritesFail(() => ash.resign(id))
    expect(await inbox(birch)).toEqual([])
  })
})

test('a challenge lapses once it is answered or withdrawn, and its lines go with its match', async () => {
  const [ash, birch] = [await account(), await account()]
  const [taken, declined, withdrawn] = [
    await challenge(ash, birch),
    await challenge(ash, birch),
    await challenge(ash, birch),
  ]
  expect(await words(birch)).toEqual(Array(3).fill(`${ash.name} challenges you`))
  await birch.post(`/api/matches/${taken}/seats`)
  await birch.post(`/api/matches/${declined}/decline`)
  await ash.watch(withdrawn)
  await ash.resign(withdrawn)
  expect(await inbox(birch)).toEqual([])
  expect(await words(ash)).toEqual([
    'Your challenge is closed',
    `${birch.name} took your challenge`,
  ])
  await server.time.advance(DAY_MS + 1)
  await expect.poll(() => server.db.match.count({ where: { id: withdrawn } })).toBe(0)
  const [closed] = await inbox(ash)
  expect(closed).toMatchObject({ match: declined })
  await ash.post(`/api/notices/${closed.id}/read`)
  await server.time.advance(DAY_MS)
  await expect.poll(() => inbox(ash)).toMatchObject([{ match: taken }])
})

describe('a tournament', () => {
  test('tells of a pairing, and of its end', async () => {
    const { organiser, guests, act, after } = await signedUp(2, { format: 'knockout' })
    const [ash, birch] = guests
    await act(organiser, 'start')
    const match = duelOf(await after(BREAK_MS))
    expect(await words(ash)).toEqual([`You are paired with ${birch.name}: Cup`])
    await finish(match, ash, birch)
    await after(1000)
    const end = `Cup is over: ${ash.name} is the champion`
    expect([await words(birch), await words(organiser)]).toEqual([
      [end, `You lost to ${ash.name}`],
      [end],
    ])
  })

  test('tells of a removal and of being called off, but not those who did it or have left', async () => {
    const { organiser, guests, act } = await signedUp(3)
    await act(organiser, 'remove', { player: guests[0].id })
    await act(guests[1], 'withdraw')
    await act(organiser, 'cancel')
    expect(await Promise.all([organiser, ...guests].map(words))).toEqual([
      [],
      ['You were removed from Cup'],
      [],
      ['Cup was called off'],
    ])
  })
})

test('a table tells whom it dismisses', async () => {
  const [referee, player] = [await server.guest(), await server.guest()]
  const { id } = await referee.post('/api/tables', { name: 'The Crypt' })
  await player.post(`/api/tables/${id}/join`)
  await referee.post(`/api/tables/${id}/dismiss`, { player: player.id })
  expect(await words(player)).toEqual(['You were asked to leave The Crypt'])
})

test('a rename and a ban come with their reasons, and a ban’s outlasts the rest', async () => {
  const [admin, ash] = [await account(), await account()]
  await appoint(server.db, admin.name, true)
  await admin.post(`/api/admin/players/${ash.name}/name`, { name: 'Rowan', reason: 'Rude' })
  expect(await words(ash)).toEqual(['An administrator renamed you Rowan: Reason: Rude'])
  await admin.post('/api/admin/players/Rowan/ban', { banned: true, reason: 'Cheating' })
  await server.time.advance(NOTICE_LIFE_MS + 1)
  const signIn = (password) => server.caller().post('/api/sessions', { name: 'Rowan', password })
  expect((await signIn(PASSWORD)).error.message).toMatch(/banned\. Reason: Cheating$/)
  expect((await signIn('a wrong guess')).error.message).not.toMatch(/Cheating/)
  await admin.post('/api/admin/players/Rowan/ban', { banned: false })
  expect(await inbox(server.caller(await signIn(PASSWORD)))).toMatchObject([{ kind: 'banned' }])
})

test('the inbox is paged, and reading clears only the reader’s, and only what they had seen', async () => {
  const [ash, birch] = [await account(), await account()]
  const ids = []
  while (ids.length <= INBOX_PAGE_SIZE) ids.unshift(await challenge(ash, birch))
  const { notices, ...first } = await birch.get('/api/notices')
  const second = await birch.get('/api/notices?page=2')
  expect([...notices, ...second.notices].map(({ match }) => match)).toEqual(ids)
  expect([first, second.more]).toEqual([{ unread: ids.length, more: true }, false])

  const unread = async () => (await birch.get('/api/notices')).unread
  await ash.post(`/api/notices/${notices[0].id}/read`, { older: true })
  await birch.post(`/api/notices/${notices[3].id}/read`)
  expect(await unread()).toBe(ids.length - 1)
  await birch.post(`/api/notices/${notices[1].id}/read`, { older: true })
  expect(await unread()).toBe(1)
})

test('a guest’s own history has their unlisted duels, which an account’s public one has not', async () => {
  const [ash, guest] = [await account(), await server.guest()]
  const listed = await finish(await friendly(ash, guest), ash, guest)
  await server.time.advance(1)
  const unlisted = await finish(await friendly(ash, guest, { listed: false }), guest, ash)
  await friendly(ash, guest)
  const idsAt = async (player, path) => (await player.get(path)).duels.map(({ id }) => id)
  expect(await idsAt(guest, '/api/me/duels')).toEqual([unlisted, listed])
  expect(await idsAt(ash, `/api/players/${ash.name}/duels`)).toEqual([listed])
})
