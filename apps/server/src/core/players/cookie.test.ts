import { expect, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

const [one, two] = [testServer(), testServer()]

/** Keeps cookies as a browser does, for a host and all its ports. */
function browser(jar = {}) {
  async function call(server, method, path, body?) {
    const cookie = Object.entries(jar).map((pair) => pair.join('='))
    const answer = await server.caller().http(method, path, body, { cookie: cookie.join('; ') })
    for (const header of answer.headers.getSetCookie()) {
      const [name, value] = header.split(/[=;]/)
      if (value) jar[name] = value
      else delete jar[name]
    }
    return answer
  }
  const who = async (server) => (await call(server, 'GET', '/api/me')).body.player?.id
  return { call, who }
}

test('a guest of one server outlasts all that is done at another on the same host', async () => {
  const released = await one.caller().post('/api/guests', {})
  const [old, fresh] = [browser({ wandplay: released.token }), browser()]
  const { body: guest } = await fresh.call(one, 'POST', '/api/guests', {})
  for (const [{ call, who }, id] of [
    [old, released.id],
    [fresh, guest.id],
  ]) {
    const { body: other } = await call(two, 'POST', '/api/guests', {})
    expect([await who(one), await who(two)]).toEqual([id, other.id])
    await call(two, 'DELETE', '/api/sessions/current')
    expect([await who(one), await who(two)]).toEqual([id, undefined])
  }
})

test('signing out uncovers no player from a cookie of an earlier name', async () => {
  const { token } = await one.caller().post('/api/guests', {})
  const account = { name: 'Ash', password: 'correct horse' }
  const { id } = await one.caller().post('/api/accounts', account)
  const { call, who } = browser({ wandplay: token })
  await call(one, 'POST', '/api/sessions', account)
  expect(await who(one)).toBe(id)
  await call(one, 'DELETE', '/api/sessions/current')
  expect(await who(one)).toBeUndefined()
})

test('a visit renews the cookie, as secure as the way that it came', async () => {
  const { token } = await one.caller().post('/api/guests', {})
  const renewal = async (headers) => (await one.app.inject({ url: '/api/me', headers })).cookies
  const cookie = `wandplay=${token}`
  const fetched = { cookie, 'sec-fetch-site': 'same-origin' }
  const [plain] = await renewal({ cookie, host: 'club.example:3000' })
  expect(plain).toMatchObject({ value: token, maxAge: 400 * 86_400, httpOnly: true })
  expect(plain.secure).toBeUndefined()
  expect((await renewal({ ...fetched, host: 'localhost:3000' }))[0].secure).toBeUndefined()
  expect((await renewal({ ...fetched, host: 'club.example' }))[0].secure).toBe(true)
  expect(await renewal({ authorization: `Bearer ${token}` })).toEqual([])
  expect(await renewal({ cookie: 'wandplay=stale' })).toEqual([])
})
