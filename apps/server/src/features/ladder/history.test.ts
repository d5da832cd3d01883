import { expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account, beat, finish, friendly } = duelists(server)

const idsAt = async (viewer, path, query = {}) =>
  (await viewer.get(`${path}?${new URLSearchParams(query)}`)).duels.map(({ id }) => id).sort()

test('history is filtered by opponent, result and kind, and a stranger’s filter finds nothing unlisted', async () => {
  const [ash, elan, elanor] = [await account('Ash'), await account('Élan'), await account('Élanor')]
  const guest = await server.guest('100% Moss')
  const rated = await beat(ash, elan)
  const lost = await finish(await friendly(elanor, ash), elanor, ash)
  const unlisted = await finish(await friendly(ash, guest, { listed: false }), ash, guest)
  const drawn = await friendly(ash, elan, { rules: { roundLimit: 1 } })
  await Promise.all([ash, elan].map((each) => each.move(drawn, 1, 'dodge')))
  const { id: practice } = await ash.post('/api/matches', {
    discipline: 'wizardly',
    opponent: 'npc',
  })
  await ash.move(practice, 1, 'dodge')
  await ash.resign(practice)

  for (const [query, ids] of [
    [{ result: 'win' }, [rated, unlisted]],
    [{ result: 'Defeat' }, [lost, practice]],
    [{ result: 'draw' }, [drawn]],
    [{ kind: 'rated' }, [rated]],
    [{ kind: 'friendly' }, [lost, unlisted, drawn]],
    [{ kind: 'practice' }, [practice]],
    [{ kind: 'tournament' }, []],
    [{ opponent: ' ÉLAN ' }, [rated, drawn]],
    [{ opponent: 'dicer' }, [practice]],
    [{ opponent: '%' }, [unlisted]],
    [{ opponent: 'Ash' }, []],
    [{ opponent: 'lan', result: 'defeat', kind: 'friendly' }, [lost]],
  ]) {
    expect(await idsAt(ash, '/api/me/duels', query), JSON.stringify(query)).toEqual(ids.sort())
    const listed = ids.filter((id) => id !== unlisted)
    expect(await idsAt(guest, '/api/players/Ash/duels', query)).toEqual(listed)
  }
  for (const query of ['result=rout', 'kind=x', 'opponent=a%00b']) {
    expect((await ash.http('GET', `/api/me/duels?${query}`)).status).toBe(400)
  }
})

test('a deleted table’s encounter is in its game master’s past once, whatever seats they held', async () => {
  const gm = await server.guest()
  const table = `/api/tables/${(await gm.post('/api/tables', { name: 'Friday' })).id}`
  const sheets = { wizardly: {} }
  await gm.post(`${table}/add`, { name: 'Oriel', sheets })
  const { characters } = await gm.post(`${table}/add`, { name: 'Wight', sheets })
  const seats = characters.map(({ id }, side) => ({ character: id, side }))
  const { encounters } = await gm.post(`${table}/encounter`, { discipline: 'wizardly', seats })
  const [{ id: match }] = encounters
  await gm.send('rule', { match, after: 0, ruling: { type: 'conclude' } })
  expect(await idsAt(gm, '/api/me/duels')).toEqual([])
  await gm.http('DELETE', table)
  expect(await idsAt(gm, '/api/me/duels')).toEqual([match])
  expect(await idsAt(gm, '/api/me/duels', { kind: 'table', opponent: 'wight' })).toEqual([match])
})
