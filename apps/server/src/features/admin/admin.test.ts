import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { wandplay } from '../../../test/command.ts'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { scratchFolder } from '../../../test/storage.ts'
import { testServer } from '../../../test/test-server.ts'
import { appoint } from './acts.ts'

const server = testServer()
const { account, profile, pair, begin, beat, streak, friendly } = duelists(server)

const isAdmin = async (player) => (await player.get('/api/me')).admin
const signIn = ({ name }) => server.caller().post('/api/sessions', { name, password: PASSWORD })

describe('wandplay admin', () => {
  const command = (...args) => wandplay(['admin', ...args], server.env).ended

  test('appoints while the server runs, and dismisses while it does not', async () => {
    const ash = await account('Åsa')
    expect(await command('åsa')).toMatchObject({
      status: 0,
      stdout: 'Åsa is now an administrator.\n',
    })
    expect((await ash.get('/api/admin/acts')).acts).toMatchObject([
      { act: 'appoint', admin: null, subject: { name: 'Åsa' } },
    ])
    await server.restart(async () => {
      expect(existsSync(join(server.env.WANDPLAY_DATA, 'control.json'))).toBe(false)
      expect(await command('Åsa', '--remove')).toMatchObject({ status: 0, stderr: '' })
    })
    expect(await isAdmin(ash)).toBe(false)
  })

  test('names the cause when there is no such account, or no database', async () => {
    const stderr = 'wandplay: No account has that name.\n'
    expect(await command('Nobody')).toMatchObject({ status: 1, stderr })
    const { folder, remove } = scratchFolder()
    onTestFinished(remove)
    const astray = await wandplay(['admin', 'Ash'], { WANDPLAY_DATA: folder }).ended
    expect(astray).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('holds no database'),
    })
  })

  test('has a channel only to an embedded database, and only for its owner', async () => {
    const file = join(server.env.WANDPLAY_DATA, 'control.json')
    if (server.env.DATABASE_URL) return expect(existsSync(file)).toBe(false)
    expect(statSync(file).mode & 0o777).toBe(0o600)
    const control = readFileSync(file, 'utf8')
    expect(new URL(JSON.parse(control).url).hostname).toBe('127.0.0.1')
    onTestFinished(() => writeFileSync(file, control))
    writeFileSync(file, JSON.stringify({ ...JSON.parse(control), secret: 'a guess' }))
    const ash = await account()
    expect(await command(ash.name)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('refused'),
    })
    expect(await isAdmin(ash)).toBe(false)
  })
})

describe('an administrator', () => {
  async function scene() {
    const [admin, ash, birch] = [await account(), await account(), await account()]
    await appoint(server.db, admin.name, true)
    const act = (path, body) => admin.post(`/api/admin/${path}`, { ...body, reason: 'why' })
    const expectLogged = async (entry) => {
      const { acts } = await admin.get('/api/admin/acts')
      expect(acts[0]).toMatchObject({ admin: { id: admin.id }, reason: 'why', ...entry })
    }
    return { admin, ash, birch, act, expectLogged }
  }

  test('alone can act, or read the log', async () => {
    const ash = await account()
    const calls = [
      ['POST', `players/${ash.name}/diploma`, { rank: 'master' }],
      ['POST', `players/${ash.name}/name`, { name: 'Other' }],
      ['POST', `players/${ash.name}/ban`, {}],
      ['POST', 'matches/any/void', {}],
      ['GET', 'acts'],
    ]
    for (const [caller, status] of [
      [ash, 403],
      [await server.guest(), 403],
      [server.caller(), 401],
    ]) {
      for (const [method, path, body] of calls) {
        expect((await caller.http(method, `/api/admin/${path}`, body)).status).toBe(status)
      }
    }
  })

  test('grants a diploma, which gives its rank, and takes it back', async () => {
    const { ash, birch, act, expectLogged } = await scene()
    await act(`players/${ash.name}/diploma`, { rank: 'master' })
    await expectLogged({ act: 'diploma', subject: { id: ash.id }, detail: 'master' })
    expect(await profile(ash)).toMatchObject({ rank: 'master', diploma: 'master', wins: 0 })
    expect((await ash.view(await friendly(ash, birch))).opening.duelists[0].rank).toBe('master')
    await beat(ash, birch)
    await act(`players/${ash.name}/diploma`, { rank: null })
    expect(await profile(ash)).toMatchObject({
      rank: 'basic',
      diploma: null,
      highestRank: 'basic',
      ornaments: [],
    })
  })

  test('renames, though not to a name that is taken', async () => {
    const { ash, birch, act, expectLogged } = await scene()
    const id = await friendly(ash, birch)
    await act(`players/${ash.name}/name`, { name: 'Politer' })
    expect((await act(`players/${birch.name}/name`, { name: 'PoIiter' })).error.code).toBe(
      'account.name_taken',
    )
    await expectLogged({ act: 'rename', subject: { name: 'Politer' }, detail: ash.name })
    expect((await birch.view(id)).seats[0].player.name).toBe('Politer')
    expect((await signIn({ name: 'Politer' })).id).toBe(ash.id)
    expect((await profile(ash)).error.code).toBe('player.not_found')
  })

  test('bans, which signs out, resigns and leaves the ladder, until it is lifted', async () => {
    const { admin, ash, birch, act, expectLogged } = await scene()
    await beat(ash, birch)
    await begin(await pair(ash, birch), ash, birch)
    const onLadder = async () =>
      (await admin.get('/api/ladder')).players.some(({ id }) => id === ash.id)

    await act(`players/${ash.name}/ban`)
    await expectLogged({ act: 'ban', subject: { id: ash.id } })
    await expect.poll(() => ash.socket.connected).toBe(false)
    expect((await ash.get('/api/me')).error.code).toBe('auth.bad_token')
    expect((await signIn(ash)).error.code).toBe('account.banned')
    expect(await profile(ash)).toMatchObject({ banned: true, position: null, defeats: 1 })
    expect([await onLadder(), (await profile(birch)).wins]).toEqual([false, 1])

    await act(`players/${ash.name}/ban`, { banned: false })
    await expectLogged({ act: 'unban' })
    expect([await onLadder(), (await signIn(ash)).id]).toEqual([true, ash.id])
    expect((await act(`players/${admin.name}/ban`)).error.message).toMatch(/Dismiss/)
  })

  test('voids a result by adding to the ledger, and leaves the duel as it was', async () => {
    const { ash, birch, act, expectLogged } = await scene()
    const ids = await streak(5, ash, birch)
    const ledger = () => server.db.ratingChange.findMany({ orderBy: { id: 'asc' } })
    const record = () => ash.get(`/api/matches/${ids[0]}/record`)
    const before = { ...(await profile(ash)), ledger: await ledger(), record: await record() }
    expect(before).toMatchObject({ rank: 'skilled', ornaments: ['skilled'] })

    await act(`players/${ash.name}/diploma`, { rank: 'master' })
    await act(`players/${ash.name}/diploma`, { rank: null })
    expect((await profile(ash)).highestRank).toBe('skilled')

    await act(`matches/${ids[0]}/void`)
    await expectLogged({ act: 'void', detail: ids[0] })
    const after = await profile(ash)
    expect(after).toMatchObject({
      wins: 4,
      rank: 'basic',
      highestRank: 'basic',
      ornaments: [],
      rivals: [{ wins: 4 }],
    })
    expect(Math.abs(before.rating - 162.31 - after.rating)).toBeLessThan(1)
    expect([before.peak, after.peak]).toEqual([before.rating, after.rating])
    expect(after.chart.map(({ match }) => match)).toEqual(ids.slice(1))
    expect([after.chart[0].before, after.chart.at(-1).rating]).toEqual([1500, after.rating])
    const { duels } = await ash.get(`/api/players/${ash.name}/duels`)
    expect(duels.filter(({ voided }) => voided)).toMatchObject([{ id: ids[0], change: null }])
    expect(await profile(birch)).toMatchObject({ defeats: 4, peak: 1500 })
    expect(await ledger()).toMatchObject([...before.ledger, { voids: true }, { voids: true }])
    expect(await record()).toEqual(before.record)
    expect((await ash.view(ids[0])).stakes).toEqual({ rated: false, because: 'voided' })
    const unrated = await friendly(ash, birch)
    expect((await act(`matches/${unrated}/void`)).error.code).toBe('match.not_rated')
  })

  test('who voids twice at once voids once, even if one duelist has left', async () => {
    const { ash, birch, act } = await scene()
    const id = await beat(ash, birch)
    await birch.http('DELETE', '/api/me', { password: PASSWORD })
    const annul = () => act(`matches/${id}/void`)
    const answers = await race(server, 'RatingChange', [annul, annul])
    expect(answers.flatMap(({ error }) => error?.code ?? [])).toEqual(['match.already_void'])
    expect(await profile(ash)).toMatchObject({ rating: 1500, wins: 0, position: null, rivals: [] })
  })
})
