import { expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { gathering } from '../../../test/gathering.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const gather = gathering(server)
const { account } = duelists(server)

/** The ways to a table's contents, and the refusal that each meets. */
async function tries(who, { path, ysolde }, key = undefined) {
  const query = key ? `?key=${key}` : ''
  const answers = [
    await who.get(path + query),
    await who.get(`${path}/story${query}`),
    await who.post(`${path}/take`, { character: ysolde, key }),
    await who.post(`${path}/join`, { key }),
    await who.post(`${path}/leave`),
  ]
  return [...new Set(answers.map(({ error }) => error?.code ?? 'admitted'))]
}

const keyOf = ({ url }) => new URL(url).searchParams.get('key')

test('a barred player is told, and stays out by any link until pardoned', async () => {
  const night = await gather()
  const { gm, pat, sam, path, act, inbox } = night
  const table = await act(gm, 'dismiss', { player: pat.id, bar: true, renew: true })
  expect(await inbox(pat)).toMatchObject([{ kind: 'dismissed' }])
  expect([table.barred, (await sam.get(path)).barred]).toMatchObject([[{ name: 'Pat' }], []])
  expect(await tries(pat, night, keyOf(table))).toEqual(['table.barred'])
  expect((await act(sam, 'pardon', { player: pat.id })).error.code).toBe('ruling.not_referee')

  await act(gm, 'pardon', { player: pat.id })
  expect(await tries(pat, night)).toEqual(['table.old_link'])
  expect(await tries(pat, night, keyOf(table))).toEqual(['admitted'])
})

test('a renewed link closes each older one, but not to those at the table', async () => {
  const night = await gather()
  const { gm, pat, sam, path, act, ysolde } = night
  await act(pat, 'release', { character: ysolde })
  const [old, fresh] = [keyOf(await act(gm, 'renew')), keyOf(await act(gm, 'renew'))]
  const stranger = await server.guest()
  expect(await tries(stranger, night)).toEqual(['table.old_link'])
  expect(await tries(stranger, night, old)).toEqual(['table.old_link'])
  expect(await tries(stranger, night, fresh)).toEqual(['admitted'])
  expect((await sam.get(path)).role).toBe('player')
  expect((await act(sam, 'renew')).error.code).toBe('ruling.not_referee')
})

test('a barred account does not come back by taking in a guest who is at the table', async () => {
  const { gm, pat, path, act } = await gather()
  const ash = await account()
  await act(ash, 'join', {})
  await act(gm, 'dismiss', { player: ash.id, bar: true })
  await pat.post('/api/sessions', { name: ash.name, password: PASSWORD, bringGuest: true })
  expect(pat.received.join()).toMatch(/barred from the table/)
  expect((await ash.get(path)).error.code).toBe('table.barred')
})

test('a barred player is shown out of the encounter under way, until pardoned', async () => {
  const { gm, pat, sam, path, act, ysolde, hag, fight } = await gather()
  await fight('wizardly', ysolde, hag)
  const [{ id: match }] = (await gm.get(path)).encounters
  for (const each of [pat, sam]) await each.watch(match)
  async function roads() {
    const account = `/api/matches/${match}/account?copy=players`
    const answers = [
      await pat.send('watch', { match }),
      await pat.view(match),
      await pat.get(account),
    ]
    return answers.map(({ error }) => error?.code)
  }

  await act(gm, 'dismiss', { player: pat.id, bar: true })
  await expect.poll(() => pat.heard('halted')).toMatchObject([{ error: { code: 'table.barred' } }])
  expect(await roads()).toEqual(Array(3).fill('table.barred'))
  await expect.poll(async () => (await gm.view(match)).table.rulings).toHaveLength(1)
  await gm.send('rule', { match, after: 1, ruling: { type: 'note', text: 'The floor gives way' } })
  await expect.poll(() => sam.received.join()).toMatch(/floor gives way/)
  await pat.send('time', {})
  expect(pat.received.join()).not.toMatch(/floor gives way/)

  await act(gm, 'pardon', { player: pat.id })
  await expect.poll(async () => (await pat.watch(match))?.id).toBe(match)
})
