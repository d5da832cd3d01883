import { expect, test } from 'vitest'
import { duelists, elsewhere } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { organising } from '../../../test/seasons.ts'
import { testServer } from '../../../test/test-server.ts'
import { lockDuelists } from '../ladder/duelists.ts'
import { lockLadder } from '../ladder/ratings.ts'
import { CLOSING_MS } from './closing.ts'

const server = testServer()
const { begin, friendly, pair } = duelists(server)
const { account, administrator, season, read, win } = organising(server)
const waiting = () => server.db.$queryRaw`SELECT 1 FROM pg_stat_activity
  WHERE datname = current_database() AND wait_event = 'advisory'`

test('two nodes that close a season together close it once', async () => {
  const [admin, ash, birch] = [await administrator(), await account(), await account()]
  const made = await season(admin, { minimumDuels: 1, repeats: true })
  await win(ash, birch)
  const there = await elsewhere(server)
  // No timer runs, so that it is the two readers who find it due.
  server.time.current = Date.parse(made.endsAt) + CLOSING_MS

  const [one, other] = await race(server, 'Standing', [() => read(made), () => read(made, there())])
  expect(one).toEqual(other)
  expect(one).toMatchObject({ champion: { id: ash.id }, standings: [{ wins: 1 }, { defeats: 1 }] })
  expect(await server.db.season.findMany({ orderBy: { startsAt: 'asc' } })).toMatchObject([
    { id: made.id },
    { name: 'Season 2', closedAt: null },
  ])
  expect(await server.db.notice.findMany({ where: { subject: made.id } })).toMatchObject([
    { covered: null },
    { covered: null },
  ])
})

test('a result that commits after a later one is not passed over', async () => {
  const [admin, ash, birch] = [await administrator(), await account(), await account()]
  await server.db.season.deleteMany()
  await server.time.advance(1)
  const made = await season(admin)
  const model = await server.db.ratingChange.findFirst({
    where: { matchId: await win(ash, birch) },
  })
  const [matchId, { id: _, ...entry }] = [await friendly(ash, birch), model]
  const [cedar, dusk] = [await account(), await account()]
  await read(made)

  let reading
  await server.db.$transaction(async (tx) => {
    await lockDuelists(tx, [])
    await tx.ratingChange.create({ data: { ...entry, matchId, seat: 0 } })
    const later = await friendly(cedar, dusk)
    const whose = { playerId: cedar.id, opponentId: dusk.id }
    await server.db.ratingChange.create({ data: { ...entry, ...whose, matchId: later, seat: 0 } })
    reading = read(made)
    await expect.poll(waiting).toHaveLength(1)
  })
  const { standings } = await reading
  expect(standings.reduce((sum, { wins }) => sum + wins, 0)).toBe(3)
})

test('a result that has waited behind its season’s closing is refused', async () => {
  const [admin, ash, birch] = [await administrator(), await account(), await account()]
  await server.db.season.deleteMany()
  const end = server.time.now() + 2000
  await season(admin, { endsAt: new Date(end).toISOString() })
  const id = await begin(await pair(ash, birch), ash, birch)

  let resigning
  await server.db.$transaction(async (tx) => {
    await lockLadder(tx)
    resigning = birch.resign(id)
    await expect.poll(waiting).toHaveLength(1)
    server.time.current = end + CLOSING_MS
  })
  expect(await resigning).toMatchObject({ error: { code: 'server.unavailable' } })
  expect(await birch.resign(id)).toEqual({ ok: true })
})
