import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { describe, expect, test } from 'vitest'
import { duelists, elsewhere, PASSWORD } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer({ WANDPLAY_RATE_LIMITS: 'on' })
const { account, profile, pair, begin, beat, finish, friendly } = duelists(server)

const post = (path, body, headers) => server.caller().http('POST', path, body, headers)
const signUp = (name, password = PASSWORD) => post('/api/accounts', { name, password })
const signIn = (name, password = PASSWORD) => post('/api/sessions', { name, password })
const recover = (name, code) => post('/api/recoveries', { name, code, password: 'a new password' })
const isSignedIn = async (caller) => (await caller.http('GET', '/api/me')).status === 200

async function anotherDevice({ name }) {
  const device = server.caller((await signIn(name)).body)
  await once(device.socket, 'connect')
  return device
}

describe('signing up and in', () => {
  test('stores an Argon2id hash, and no token or code', async () => {
    const { id, token, recoveryCode } = await account()
    const stored = await server.db.player.findUnique({
      where: { id },
      include: { account: true, sessions: true },
    })
    expect(stored.account.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/)
    const tokenHash = createHash('sha256').update(token).digest('base64url')
    expect(stored.sessions).toMatchObject([{ tokenHash }])
    for (const secret of [PASSWORD, token, recoveryCode, recoveryCode.replaceAll('-', '')]) {
      expect(JSON.stringify(stored)).not.toContain(secret)
    }
  })

  test('gives a cookie that scripts cannot read, and other sites cannot use', async () => {
    const [header] = (await signUp('Baker')).headers.getSetCookie()
    expect(header).toMatch(/HttpOnly; SameSite=Lax/)
    const cookie = header.split(';')[0]
    const signOut = (origin) =>
      server.caller().http('DELETE', '/api/sessions', undefined, { cookie, origin })
    expect((await signOut('https://elsewhere.example')).status).toBe(403)
    expect((await signOut(server.url)).status).toBe(200)
  })

  test('takes a name in any case, and a password however its accents are composed', async () => {
    const { body } = await signUp('Zoë', 'crème brûlée')
    const again = await signIn(' ZOË '.normalize('NFD'), 'crème brûlée'.normalize('NFD'))
    expect(again.body).toMatchObject({ id: body.id, name: 'Zoë' })
  })

  test('refuses a short password, and leaves the name free', async () => {
    expect((await signUp('Brief', 'seven c')).body.error.message).toMatch(/at least 8/)
    expect((await signUp('Brief')).status).toBe(200)
  })

  test('answers a wrong password and an unknown name alike, and throttles both', async () => {
    const { name } = await account()
    const guesses = async (name) => {
      const answers = await Promise.all(Array.from({ length: 12 }, () => signIn(name, 'a guess')))
      return answers.map(({ status, body }) => `${status} ${JSON.stringify(body)}`).sort()
    }
    const known = await guesses(name)
    expect(await guesses('Nobody')).toEqual(known)
    expect(known.map((answer) => answer.slice(0, 3))).toEqual([
      ...Array(10).fill('401'),
      '429',
      '429',
    ])
    expect((await signIn(name.toUpperCase())).status).toBe(429)
  })

  test('counts wrong passwords across restarts and nodes, and stores no name', async () => {
    const { name } = await account()
    for (let guess = 0; guess < 9; guess++) await signIn(name, 'a guess')
    await server.restart()
    const there = (await elsewhere(server))()
    expect((await there.http('POST', '/api/sessions', { name, password: 'x' })).status).toBe(401)
    expect((await signIn(name)).status).toBe(429)
    for (const { key } of await server.db.rateCount.findMany())
      expect(key).toMatch(/^\w+:[\w-]{43}$/)
  })

  test('does not count right passwords', async () => {
    const { name } = await account()
    for (let times = 0; times < 11; times++) expect((await signIn(name)).status).toBe(200)
  })

  test('a guest keeps their duels, finished or not', async () => {
    const { id, ash, birch } = await server.duel()
    await finish(id, ash, birch)
    const running = await friendly(ash, birch)
    const signedUp = server.caller(
      await ash.post('/api/accounts', { name: 'Rowan', password: PASSWORD }),
    )
    expect((await birch.get('/api/players/Rowan/duels')).duels).toMatchObject([{ id, seat: 0 }])
    expect((await birch.view(running)).seats[0].player).toMatchObject({
      name: 'Rowan',
      kind: 'account',
    })
    expect(await signedUp.move(running, 1, 'flick')).toEqual({ ok: true })
  })
})

describe('names', () => {
  test.each([
    ['Illian', ['illian', 'lllian', '1llian', 'Illi\u0430n', 'Ill\u200dian', 'Ｉｌｌｉａｎ']],
    ['Merlin', ['merIin', 'rnerlin', '\u041cerlin', '\u039cerlin', 'Merlin\u3164', '\u039cERLIN']],
    ['\u0441\u043e\u0440', ['cop', '\u0421\u041e\u0420', 'c\u03bfp']],
    ['Οδυσσεύς', ['ΟΔΥΣΣΕΎΣ', 'οδυσσεύσ', 'Oδυσσεύς']],
    ['力士', ['\u30ab士']],
    ['علي', ['\ufecb\ufee0\ufef2']],
    ['Mirin', ['\u039cIRIN', '\u039c\u0399RIN', '\u041c\u0406RIN']],
    ['\u039cARTIN', ['Martin', 'martin']],
    ['Old Tom', ['old  tom', '0ld Tom']],
  ])('%s is welcome, and its lookalikes are then refused', async (name, lookalikes) => {
    expect(await profile(await account(name))).toMatchObject({ name })
    for (const lookalike of lookalikes) {
      const { error } = (await signUp(lookalike)).body
      expect([lookalike, error?.code]).toEqual([lookalike, 'account.name_taken'])
    }
  })

  test.each(['Ilian', 'Мерлин', 'जादूगर', '마법사', 'می\u200cخواهم', 'O’Neil', '魔'.repeat(24)])(
    '%s is welcome',
    async (name) => expect(await profile(await account(name))).toMatchObject({ name }),
  )

  test('an i and an l still tell two names apart', async () => {
    for (const name of ['Ball', 'Bail', 'Eli', 'Ell'])
      expect(await profile(await account(name))).toMatchObject({ name })
  })

  test.each(['<b>Ash</b>', 'a/b', '..', '\u3164', 'a\u0000b', '\u202eAsh', 'Departed duelist'])(
    '%j is refused',
    async (name) => expect([400, 409]).toContain((await signUp(name)).status),
  )

  test('of several who race for one name, one gets it, and the rest lose nothing', async () => {
    const names = ['Alder', 'Alder', 'ALDER', 'AIder']
    const guests = await Promise.all(names.map(() => server.guest('Racer')))
    const signUps = guests.map(
      (guest, at) => () =>
        guest.http('POST', '/api/accounts', { name: names[at], password: PASSWORD }),
    )
    const answers = await race(server, 'Account', signUps, names.length)
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409])
    expect(await server.db.player.count({ where: { name: 'Racer', kind: 'guest' } })).toBe(3)
  })
})

describe('an account’s owner', () => {
  test('recovers it with the code, once, even after too many wrong passwords', async () => {
    const ash = await account()
    await Promise.all(Array.from({ length: 11 }, () => signIn(ash.name, 'forgotten')))
    const wrong = await recover(ash.name, 'AAAA-AAAA')
    expect([wrong.status, wrong.body]).toEqual([401, (await recover('Nobody', 'AAAA')).body])

    const { body } = await recover(ash.name, ash.recoveryCode.toLowerCase().replaceAll('-', ' '))
    expect([await isSignedIn(ash), await isSignedIn(server.caller(body))]).toEqual([false, true])
    expect((await signIn(ash.name, 'a new password')).status).toBe(200)
    expect((await recover(ash.name, ash.recoveryCode)).status).toBe(401)
    expect((await recover(ash.name, body.recoveryCode)).status).toBe(200)
  })

  test('signs in with the password that a recovery set', async () => {
    const { name, recoveryCode } = await account()
    await recover(name, recoveryCode)
    expect((await signIn(name)).status).toBe(401)
    expect((await signIn(name, 'a new password')).status).toBe(200)
  })

  test('changes the password, which signs other devices out', async () => {
    const ash = await account()
    const phone = await anotherDevice(ash)
    const change = (current) =>
      ash.http('PUT', '/api/me/password', { current, password: 'a new password' })
    expect([(await change('a guess')).status, await isSignedIn(phone)]).toEqual([401, true])
    await change(PASSWORD)
    expect([await isSignedIn(ash), await isSignedIn(phone)]).toEqual([true, false])
    expect((await signIn(ash.name)).status).toBe(401)
    expect((await signIn(ash.name, 'a new password')).status).toBe(200)
  })

  test('signs out here, or everywhere, which closes the sockets too', async () => {
    const ash = await account()
    const [phone, laptop] = [await anotherDevice(ash), await anotherDevice(ash)]
    await phone.http('DELETE', '/api/sessions/current')
    await expect.poll(() => phone.socket.connected).toBe(false)
    expect([await isSignedIn(phone), laptop.socket.connected]).toEqual([false, true])
    await ash.http('DELETE', '/api/sessions')
    await expect.poll(() => laptop.socket.connected).toBe(false)
    expect([await isSignedIn(ash), await isSignedIn(laptop)]).toEqual([false, false])
  })

  test('downloads their data, with no secret in it', async () => {
    const [ash, birch] = [await account(), await account()]
    const rated = await beat(ash, birch)
    const unlisted = await finish(await friendly(ash, birch, { listed: false }), ash, birch)
    const running = await friendly(ash, birch)
    await birch.move(running, 1, 'swish')
    const data = await ash.get('/api/me/data')
    expect(data).toMatchObject({
      player: { name: ash.name, account: { ratings: [{ wins: 1 }] } },
      ratingChanges: [{ matchId: rated, verdict: 'win' }],
      unfinished: [running],
    })
    expect(data.records.map(({ id }) => id).sort()).toEqual([rated, unlisted].sort())
    expect(ash.received.at(-1)).not.toMatch(/argon2|tokenHash|recoveryHash|swish/)
  })

  test('deletes it, which resigns, frees the name and leaves opponents’ records whole', async () => {
    const [ash, birch] = [await account('Leaver'), await account()]
    const first = await beat(ash, birch)
    const second = await begin(await pair(ash, birch), ash, birch)
    expect((await ash.http('DELETE', '/api/me', { password: 'a guess' })).status).toBe(401)
    expect((await ash.http('DELETE', '/api/me', { password: PASSWORD })).status).toBe(200)

    birch.received.length = 0
    expect(await birch.get(`/api/players/${birch.name}`)).toMatchObject({
      wins: 1,
      defeats: 1,
      rivals: [{ player: { name: 'Departed duelist', kind: 'deleted' }, wins: 1, defeats: 1 }],
    })
    expect((await birch.get(`/api/players/${birch.name}/duels`)).duels).toHaveLength(2)
    for (const id of [first, second]) {
      expect((await birch.get(`/api/matches/${id}/record`)).result.by).toBe('resignation')
      expect((await birch.view(id)).stakes.changes).toHaveLength(2)
    }
    const { players, total } = await birch.get('/api/ladder')
    expect(players).toHaveLength(total)
    expect(birch.received.join()).not.toContain('Leaver')
    expect([await isSignedIn(ash), (await signIn('Leaver')).status]).toEqual([false, 401])
    expect(await profile(await account('Leaver'))).toMatchObject({ wins: 0, chart: [] })
  })
})

test('a guest who takes an account’s name, or its lookalike, is called a guest in it', async () => {
  await account('Nimue')
  await account('The Lady of the Lake 999')
  const names = {
    Nimue: 'Guest Nimue',
    NIMUE: 'Guest NIMUE',
    'Nimu\u0435': 'Guest Nimu\u0435',
    'Nim\u200bue': 'Guest Nim\u200bue',
    'The Archmage': 'Guest The Archmage',
    'The Lady of the Lake 999': 'Guest The Lady of the La',
    Vivien: 'Vivien',
  }
  const guest = await server.guest()
  for (const [name, given] of Object.entries(names)) {
    expect((await server.guest(name)).name).toBe(given)
    expect((await guest.http('PATCH', '/api/me', { name })).body.name).toBe(given)
  }
})

test('one who has left for good gives no rematch, and keeps no challenger waiting', async () => {
  const [leaver, stayer] = [await account(), await account()]
  const id = await finish(await friendly(leaver, stayer), leaver, stayer)
  await leaver.post(`/api/matches/${id}/rematch`)
  const waiting = await stayer.post('/api/matches', { discipline: 'wizardly', invite: leaver.name })
  await leaver.http('DELETE', '/api/me', { password: PASSWORD })
  expect((await stayer.post(`/api/matches/${id}/rematch`)).error.message).toMatch(/has left/)
  expect((await stayer.view(waiting.id)).status).toBe('over')
})
