import { expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { organising } from '../../../test/seasons.ts'
import { testServer } from '../../../test/test-server.ts'
import { afterIdling, afterMeeting, NEW_GLICKO } from '../ladder/glicko.ts'
import { ENTRIES_A_STEP } from './count.ts'

const server = testServer()
const { friendly } = duelists(server)
const { account, administrator, season, read } = organising(server)

test('a season of many duels is the same counted bit by bit, counted anew, and by a plain loop', async () => {
  const { db, time } = server
  const admin = await administrator()
  const players = Array.from({ length: 60 }, (_, n) => `many${n}`)
  await db.player.createMany({ data: players.map((id) => ({ id, name: id, kind: 'account' })) })
  const blank = { nameKey: 'many', look: '', lowerLook: '', passwordHash: '', recoveryHash: '' }
  await db.account.createMany({ data: players.map((playerId) => ({ playerId, ...blank })) })
  const model = await db.match.findUnique({
    where: { id: await friendly(admin, await account()) },
  })
  const made = await season(admin, { minimumDuels: 0 })

  const expected = new Map(players.map((id) => [id, { ...NEW_GLICKO, at: time.now() }]))
  const duels = Array.from({ length: ENTRIES_A_STEP + 20 }, (_, n) => {
    const seats = [players[(n * 7) % 60], players[(n * 7 + 1 + (n % 13)) % 60]]
    const verdicts = n % 9 ? ['win', 'defeat'] : ['draw', 'draw']
    const at = time.now() + Math.floor(n / 3) * 60_000
    const forms = seats.map((id) => afterIdling(expected.get(id), at - expected.get(id).at))
    return seats.map((playerId, seat) => {
      const verdict = verdicts[seat]
      expected.set(playerId, { ...afterMeeting(forms[seat], forms[1 - seat], verdict), at })
      const same = { voids: false, before: 0, after: 0, rankBefore: 'basic', rankAfter: 'basic' }
      const whose = { playerId, opponentId: seats[1 - seat], discipline: 'wizardly' }
      return { matchId: `many${n}`, seat, verdict, at: new Date(at), ...whose, ...same }
    })
  })
  await db.$executeRaw`
      INSERT INTO "Match" SELECT (json_populate_record(m, json_build_object(
        'id', 'many' || n, 'status', 'over', 'hostAddress', NULL))).*
      FROM "Match" m, generate_series(0, ${duels.length}::int) n WHERE id = ${model.id}`
  for (const some of [duels.slice(0, 10), duels.slice(10)]) {
    await db.ratingChange.createMany({ data: some.flat() })
    await read(made)
  }

  const whole = async () => [
    ...(await read(made)).standings,
    ...(await admin.get(`/api/seasons/${made.id}?page=2`)).standings,
  ]
  const table = await whole()
  expect(table.map(({ id, rating }) => [id, rating])).toEqual(
    [...expected]
      .sort(([, one], [, other]) => other.rating - one.rating)
      .map(([id, { rating }]) => [id, Math.round(rating)]),
  )
  await admin.http('PATCH', `/api/admin/seasons/${made.id}`, {})
  expect(await whole()).toEqual(table)
})
