import { Tinypool } from 'tinypool'
import { expect, test, vi } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account, friendly, pair, begin } = duelists(server)
const scout = (viewer, { name }) => viewer.get(`/api/players/${name}/insights`)

test('a player’s insights have all their duels, and a scout’s only the listed ones', async () => {
  const [ash, birch] = [await account('Ash'), await account()]
  expect(await ash.get('/api/me/insights')).toMatchObject({ duels: 0, wanted: 5, reader: null })
  const ids = []
  for (const listed of [true, false, true, true, true, true]) {
    const rules = { disgrace: !listed }
    const id = await friendly(birch, ash, { listed, rules, clock: 'none' })
    for (const round of [1, 2, 3]) {
      await Promise.all([
        ash.move(id, round, listed ? 'swish' : 'parry'),
        birch.move(id, round, 'dodge'),
      ])
    }
    await server.time.advance(1000)
    await birch.resign(id)
    ids.push(id)
    if (ids.length === 5) expect(await scout(birch, ash)).toMatchObject({ wanted: 1, reader: null })
  }

  const threads = vi.spyOn(Tinypool.prototype, 'run')
  const [own, scouted] = [await ash.get('/api/me/insights'), await scout(server.caller(), ash)]
  expect(await scout(ash, ash)).toEqual(scouted)
  expect(threads.mock.calls.map(([{ name }]) => name).filter((name) => name !== 'solve')).toEqual([
    'insights',
    'insights',
  ])

  expect(own).toMatchObject({ duels: 6, openings: { swish: 5, parry: 1 } })
  expect(own.accuracy.map(({ match }) => match)).toEqual(ids)
  expect(own.reader.habit.text).toMatch(/^You chose Swish 15 times out of 18\./)
  expect(scouted).toMatchObject({
    duels: 5,
    openings: { swish: 5, parry: 0 },
    replies: { dodge: { swish: 10, parry: 0 } },
    reader: { habit: { cue: 'always', move: 'swish', times: 15, of: 15 } },
  })
  expect(scouted.reader.habit.text).toMatch(/^Ash chose Swish.* answer with Dodge or Lunge\.$/)
  expect(scouted.reader.winChance).toBeGreaterThan(0.9)
  expect(JSON.stringify(scouted)).not.toContain(ids[1])

  await server.db.match.update({ where: { id: ids[1] }, data: { origin: 'academy' } })
  expect(await ash.get('/api/me/insights')).toMatchObject({ duels: 5, openings: { parry: 0 } })
})

test('nobody has insights into the players of a live rated duel, until it is over', async () => {
  const [ash, birch, cedar] = [await account(), await account(), await account()]
  const id = await begin(await pair(ash, birch), ash, birch)
  const codes = async () =>
    (
      await Promise.all([
        ash.get('/api/me/insights'),
        scout(ash, birch),
        scout(server.caller(), birch),
        scout(ash, cedar),
      ])
    ).map(({ error }) => error?.code ?? 'shown')
  expect(await codes()).toEqual(['analysis.rated', 'analysis.rated', 'analysis.rated', 'shown'])

  await server.db.match.update({ where: { id }, data: { clock: 'days3' } })
  expect(await codes()).toEqual(['shown', 'analysis.rated', 'shown', 'shown'])
  await birch.resign(id)
  expect(await codes()).toEqual(Array(4).fill('shown'))
})
