import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { restoreInto } from '../../../test/command.ts'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { appoint } from '../admin/acts.ts'

const BACKUP = fileURLToPath(new URL('fixtures/names-0.1.0.jsonl.gz', import.meta.url))

// It starts from a backup that the first release took. The last tests say what that holds.
const server = testServer({}, (env) => restoreInto(env, BACKUP))
const { account, beat, finish, friendly } = duelists(server)

const post = (path, body) => server.caller().post(path, body)
const signIn = (name, password = PASSWORD) => post('/api/sessions', { name, password })
const signUp = (name, as = server.caller()) =>
  as.post('/api/accounts', { name, password: PASSWORD })
const profileOf = (name) => server.caller().get(`/api/players/${encodeURIComponent(name)}`)
const TAKEN = { error: { code: 'account.name_taken' } }

test.each([
  ['O’Dara', "o'dara"],
  ['Großfuß', 'GROSSFUSS'],
  ['ß'.repeat(24), 'SS'.repeat(24)],
  ['森川　葵', '森川 葵'],
  ['ミラ・ノア', 'ﾐﾗ･ﾉｱ'],
  ['ג׳ני', "\u2068ג'ני\u2069"],
  ['Мар’яна', 'МАРʼЯНА'],
  ['Işık', 'IŞIK'],
  ['کیان', 'كيان'],
])('%s is found as %s, at sign-in, recovery, search and challenge', async (name, typed) => {
  const [owner, rival] = [await account(name), await account()]
  expect(await signIn(typed)).toMatchObject({ id: owner.id, name })
  expect((await signUp(typed)).error).toBeDefined()

  await beat(owner, rival)
  const { players } = await rival.get(`/api/ladder?search=${encodeURIComponent(typed)}`)
  expect(players).toMatchObject([{ name }])
  const { id } = await rival.post('/api/matches', { discipline: 'wizardly', invite: typed })
  expect((await rival.view(id)).invited.id).toBe(owner.id)
  const recovery = { name: typed, code: owner.recoveryCode, password: PASSWORD }
  expect(await post('/api/recoveries', recovery)).toMatchObject({ id: owner.id })
})

test.each(['\u3164', '\u200b\u200b', '\u115f\u1160', '\uffa0 \u2800', '\u0301'])(
  '%j shows nothing, and names nothing',
  async (name) => {
    const host = await account()
    const table = await host.post('/api/tables', { name: '🐉' })
    const answers = [
      await post('/api/guests', { name }),
      await host.post('/api/tournaments', { name, discipline: 'wizardly', format: 'swiss' }),
      await host.post('/api/tables', { name }),
      await host.post(`/api/tables/${table.id}/customs`, { name }),
      await host.post(`/api/tables/${table.id}/add`, { name }),
    ]
    expect(answers.map(({ error }) => error?.code)).toEqual(Array(5).fill('request.invalid'))
  },
)

test('a character file opens with any name that the first release stored', async () => {
  const gm = await server.guest()
  const { id } = await gm.post('/api/tables', { name: 'Friday' })
  const characters = [{ name: '\u3164' }]
  const file = JSON.stringify({ format: 1, characters })
  expect(await gm.post(`/api/tables/${id}/characters`, { file })).toMatchObject({ characters })
})

test('namesakes are told apart in a duel’s story and preview, and not in its record', async () => {
  const [one, other] = [await server.guest('Pat'), await server.guest('Pat')]
  const id = await finish(await friendly(one, other), other, one)
  for (const path of [`/api/matches/${id}/account`, `/duel/${id}`]) {
    expect(await (await fetch(server.url + path)).text()).toContain('Pat 2 wins by resignation')
  }
  const { script } = await one.get(`/api/matches/${id}/record`)
  expect(script.duelists).toMatchObject([{ name: 'Pat' }, { name: 'Pat' }])
})

describe('a name that an administrator took away', () => {
  async function rename({ id }, name) {
    const admin = await account()
    await appoint(server.db, admin.name, true)
    expect(await admin.post(`/api/admin/reports/${id}/name`, { name })).toEqual({ ok: true })
  }

  test('still signs its account in, and is nobody else’s until that is deleted', async () => {
    const ash = await account('Knave')
    await rename(ash, 'Knight')
    await rename(ash, 'Squire')
    for (const name of ['knave', 'Knight']) {
      expect(await signIn(name)).toMatchObject({ id: ash.id, name: 'Squire' })
      expect(await signUp(name)).toMatchObject(TAKEN)
    }
    expect((await profileOf('Knave')).error.code).toBe('player.not_found')
    await rename(ash, 'Knight')
    await ash.http('DELETE', '/api/me', { password: PASSWORD })
    expect(await signUp('Knave')).toMatchObject({ name: 'Knave' })
  })

  test('cannot be taken back by a guest, as an account or as a new guest', async () => {
    const guest = await server.guest('Churl')
    await rename(guest, 'Gentle')
    const patch = async (who) => (await who.http('PATCH', '/api/me', { name: 'CHURL' })).body
    expect((await patch(guest)).error.code).toBe('account.fixed_name')
    expect(await signUp('Chur1', guest)).toMatchObject(TAKEN)
    const anew = await server.guest('Churl')
    expect(anew.name).not.toContain('Churl')
    expect(await patch(anew)).toMatchObject(TAKEN)
    expect(await signUp('Gentle', guest)).toMatchObject({ id: guest.id })
  })
})

describe('the first release’s accounts', () => {
  // Each one's password is "password of", and the name that it signed up with.
  test.each([
    ['Weißdorn', 'Weißdorn'],
    ['weißdorn', 'Weißdorn'],
    ['WEISSDORN', 'WEISSDORN'],
    ['Weissdorn', 'WEISSDORN'],
    ["D'Arcy", 'D’Arcy'],
    ['Politer', 'Lout', 'Politer'],
    ['lout', 'Lout', 'Politer'],
  ])('sign in as %s', async (typed, first, name = first) => {
    expect(await signIn(typed, `password of ${first}`)).toMatchObject({ name })
  })

  test('that now collide are each found by their own spelling, and gain no third', async () => {
    for (const name of ['Weißdorn', 'WEISSDORN']) {
      expect(await profileOf(name)).toMatchObject({ name })
      const password = `password of ${name}`
      const owner = server.caller(await signIn(name, password))
      expect(await owner.post('/api/me/recovery-code', { password })).toHaveProperty('recoveryCode')
      const id = await friendly(owner, await server.guest())
      expect(await owner.get(`/api/players/${encodeURIComponent(name)}/live`)).toEqual({
        match: id,
      })
    }
    expect(await signUp('weissdorn')).toMatchObject(TAKEN)
    expect(await signUp('Lout')).toMatchObject(TAKEN)
  })
})
