import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'
import { listenerFrom } from './adapter.ts'

const server = testServer()

test('a node alone sends no notification for a move', async () => {
  const listener = new pg.Client(server.env.DATABASE_URL)
  await listener.connect()
  onTestFinished(() => listener.end())
  const heard = []
  listener.on('notification', ({ payload }) => heard.push(payload))
  await listener.query('LISTEN "socket.io#/"')

  const { id, ash, play } = await server.duel()
  await ash.watch(id)
  for (let round = 1; round <= 5; round++) await play(round, 'flick', 'parry')
  await ash.send('emote', { match: id, emote: 'slap' })
  await ash.resign(id)
  server.io.serverSideEmit('the end')
  await expect.poll(() => heard.at(-1)).toContain('the end')
  expect(heard).toHaveLength(1)
})

test('a node that falls silent in a transaction loses its locks', async () => {
  const silent = await server.pool.connect()
  onTestFinished(() => silent.release(true))
  await silent.query('BEGIN; LOCK "Entry"')
  const { play } = await server.duel()
  expect(await play(1, 'flick', 'parry')).toEqual([{ ok: true }, { ok: true }])
})

test('the adapter holds one connection at most, and none that keeps a pool from ending', async () => {
  const pool = new pg.Pool({ connectionString: server.env.DATABASE_URL })
  const connect = listenerFrom(pool)
  const first = await connect()
  connect()
  expect(pool.totalCount).toBe(1)
  await first.end()
  expect(pool.totalCount).toBe(0)
  connect()
  expect(pool.totalCount).toBe(1)
  await pool.end()
})
