import { expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { JOB_LEASE_MS } from '../database/outbox.ts'
import { COMPARE_MS } from './news.ts'

const server = testServer()
const { account, friendly } = duelists(server)

async function subscriber(...topics) {
  const page = server.caller()
  expect(await page.send('subscribe', { topics })).toEqual({ ok: true })
  /** What it has been told since it was last asked. An answer follows all that was sent before it. */
  async function told() {
    await server.time.advance(COMPARE_MS)
    await page.send('subscribe', { topics })
    return page.events.splice(0)
  }
  await told()
  return { page, told }
}

test('a page hears of the lobby when it changes, and not otherwise', async () => {
  const { told } = await subscriber('lobby')
  expect(await told()).toEqual([])
  await server.duel({ listed: false, clock: 'none' })
  expect(await told()).toEqual([])
  const { id, ash } = await server.duel({ clock: 'none' })
  expect(await told()).toEqual([{ name: 'lobby' }])
  await ash.resign(id)
  expect(await told()).toEqual([{ name: 'lobby' }])
  expect(await told()).toEqual([])
})

test('an overlay hears when its own duelist sits down', async () => {
  const [ash, birch, cedar] = [await account(), await account(), await account()]
  const { told } = await subscriber(`duelist:${ash.name}`)
  await friendly(birch, cedar, { clock: 'none' })
  expect(await told()).toEqual([])
  await friendly(birch, ash, { clock: 'none' })
  expect(await told()).toEqual([{ name: 'duelist', duelist: ash.name }])
})

test('a visitor hears of a table, and its game master only once', async () => {
  const gm = await account()
  const { id } = await gm.post('/api/tables', { name: 'The Vault' })
  const topics = [`table:${id}`]
  const { told } = await subscriber(...topics)
  await gm.send('subscribe', { topics })
  await gm.post(`/api/tables/${id}/time`, { hours: 1 })
  expect(await told()).toEqual([{ name: 'table', table: id }])
  await gm.send('subscribe', { topics })
  expect(gm.heard('table')).toHaveLength(1)
  await gm.http('DELETE', `/api/tables/${id}`)
  expect(await told()).toEqual([{ name: 'table', table: id }])
})

test('a new list of topics replaces the old one, and a wrong one is refused', async () => {
  const organiser = await account()
  const cup = { name: 'Cup', discipline: 'wizardly', format: 'swiss' }
  const { page, told } = await subscriber('tournaments')
  const { id } = await organiser.post('/api/tournaments', cup)
  expect(await told()).toEqual([{ name: 'tournaments' }])

  await page.send('subscribe', { topics: [`tournament:${id}`] })
  await organiser.post(`/api/tournaments/${id}/join`)
  expect(await told()).toEqual([{ name: 'tournament', tournament: id }])
  // The second would fail the one query that serves every overlay.
  for (const topic of [`player:${organiser.id}`, 'duelist:\0']) {
    expect((await page.send('subscribe', { topics: [topic] })).error.code).toBe('request.invalid')
  }
})

test('a notice is stored with its cause, and one left undelivered goes out later, once', async () => {
  const [ash, birch] = [await account(), await account()]
  await birch.send('subscribe', { topics: [] })
  const { id: match } = await ash.post('/api/matches', {
    discipline: 'wizardly',
    invite: birch.name,
  })
  const notice = { kind: 'challenged', match }
  expect(await server.db.notice.findMany({ where: { subject: match } })).toMatchObject([
    { playerId: birch.id, content: notice },
  ])

  const facts = { players: [birch.id], notice }
  const dueAt = new Date(server.time.now() + JOB_LEASE_MS)
  await server.db.job.create({ data: { kind: 'deliver a notice', facts, dueAt } })
  for (let wait = 0; wait < 3; wait++) await server.time.advance(JOB_LEASE_MS)
  await ash.resign(match)
  await expect
    .poll(() => birch.events.map(({ name }) => name).filter((name) => name !== 'notices'))
    .toEqual(['challenged', 'challenged', 'turn'])
})
