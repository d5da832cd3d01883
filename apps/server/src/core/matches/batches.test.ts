import { applyEntry } from '@wandplay/rules/match'
import { io } from 'socket.io-client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { testServer } from '../../../test/test-server.ts'
import { directSql } from '../../platform/database/sql.ts'
import { insertLines, lineOf } from './log-lines.ts'

const server = testServer()
const account = async (name) =>
  server.caller(await server.caller().post('/api/accounts', { name, password: 'a long password' }))
const stateOf = (id) => server.matches.use(id, async ({ match }) => match)

test('a match that was never read back shows as it does once it is', async () => {
  const [ash, birch, guest] = [await account('Ash'), await account('Birch'), await server.guest()]
  const host = async (request, holder) => {
    const { id } = await ash.post('/api/matches', { clock: 'none', ...request })
    await holder?.post(`/api/matches/${id}/seats`)
    return id
  }
  const ids = await Promise.all([
    host({ discipline: 'wizardly' }),
    host({ discipline: 'wizardly', invite: 'birch', listed: false }, birch),
    host({ discipline: 'incantation', perks: false }, guest),
    host({ discipline: 'sculpt', duelists: [{}, {}, {}], opponent: 'npc', bots: [1] }, birch),
    host({ discipline: 'wizardly', duelists: [{ name: '"\\u0000\\n\' 🜁' }, {}] }, guest),
  ])
  const views = () => Promise.all(ids.map((id) => ash.view(id)))
  const remembered = await views()
  expect(remembered.map(({ status }) => status).join()).toBe('open,playing,playing,playing,playing')
  await server.restart()
  expect(await views()).toEqual(remembered)
})

test('many players at once are each known by their own token', async () => {
  const guests = await Promise.all(Array.from({ length: 12 }, () => server.guest()))
  const askers = [server.caller({ token: 'unknown' }), ...guests, guests[0]]
  const answers = await Promise.all(askers.map((asker) => asker.get('/api/me')))
  expect(answers.map(({ player }) => player?.id)).toEqual(askers.map(({ id }) => id))
})

test('in one batch, only the lines that won their positions seat or end anything', async () => {
  const guest = await server.guest()
  const open = async () => (await guest.post('/api/matches', { discipline: 'wizardly' })).id
  const [seated, ended, overtaken] = [await open(), await server.duel(), await server.duel()]
  const holder = await server.guest()
  const line = async (id, input) => {
    const entry = { ...input, at: server.time.now() }
    return lineOf(entry, applyEntry(await stateOf(id), entry))
  }
  const resign = (id, seat) => line(id, { type: 'withdraw', seat, by: 'resignation' })
  const lines = [
    await resign(overtaken.id, 0),
    await line(seated, { type: 'sit', seat: 1, player: holder.id, entrant: {} }),
    await resign(ended.id, 0),
    await resign(ended.id, 1),
  ]
  await overtaken.ash.move(overtaken.id, 1, 'flick')

  expect(await insertLines(directSql(server.pool), lines)).toEqual([false, true, false, true])
  const row = (id) =>
    server.db.match.findUnique({ where: { id }, include: { seats: { orderBy: { seat: 'asc' } } } })
  const shownAt = new Date(server.time.now())
  expect(await row(overtaken.id)).toMatchObject({ status: 'playing', chronicle: null })
  expect(await row(seated)).toMatchObject({
    status: 'playing',
    seats: [{}, { playerId: holder.id }],
  })
  expect(await row(ended.id)).toMatchObject({
    status: 'over',
    winner: 0,
    chronicle: { players: [ended.ash.id, ended.birch.id], result: { winner: 0 } },
    seats: [{ shownAt }, { shownAt }],
  })
})

// This reaches into Engine.IO, and fails if an upgrade of it changes how packets are written.
test('a move’s event and its acknowledgement leave in one write', async () => {
  const { id, ash } = await server.duel()
  const socket = io(server.url, { auth: { token: ash.token }, forceNew: true })
  onTestFinished(() => socket.close())
  await new Promise((resolve) => socket.io.engine.once('upgrade', resolve))
  await socket.emitWithAck('watch', { match: id })
  const wire = server.io.sockets.sockets.get(socket.id).conn.transport.socket._socket
  const writes = vi.spyOn(wire, '_writev')
  await socket.emitWithAck('move', { match: id, round: 1, move: 'flick' })
  const written = writes.mock.calls.map(([parts]) => parts.map(({ chunk }) => chunk).join(''))
  expect(written).toContainEqual(expect.stringMatching(/"locked".*"ok":true/s))
})

test('a guest who is deleted while sitting down fails alone, and costs nobody’s clock', async () => {
  const [{ id }, host, gone] = [await server.duel(), await server.guest(), await server.guest()]
  const challenge = await host.post('/api/matches', { discipline: 'wizardly' })
  const [open, playing] = [await stateOf(challenge.id), await stateOf(id)]
  await server.db.player.delete({ where: { id: gone.id } })
  const { store } = server.matches.services
  const append = (match, input) => {
    const entry = { ...input, at: server.time.now() }
    return store.append(entry, applyEntry(match, entry), { origin: 'friendly' }, match)
  }
  const outcomes = await Promise.allSettled([
    append(open, { type: 'sit', seat: 1, player: gone.id, entrant: {} }),
    append(playing, { type: 'move', seat: 0, move: 'flick', salt: 'salt' }),
  ])
  expect(outcomes).toMatchObject([{ status: 'rejected' }, { value: true }])
  expect(store.journal.failedAt).toBe(0)
})
