import { describe, expect, it } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { IDLE_GUEST_MS } from '../../core/players/players.ts'
import { RATES } from '../../platform/runtime/limits.ts'
import { appoint } from '../admin/acts.ts'
import { pairUp } from '../queue/pairing.ts'
import { PASS_MS } from '../queue/queue.ts'
import { MAX_BLOCKS } from './acts.ts'

const server = testServer({ WANDPLAY_RATE_LIMITS: 'on' })
const { account, seek, friendly, finish } = duelists(server)

const blocking = (method) => async (by, other) =>
  (await by.http(method, `/api/me/blocks/${other.id}`)).body
const [block, unblock] = [blocking('PUT'), blocking('DELETE')]
const challenge = (host, more) => host.post('/api/matches', { discipline: 'wizardly', ...more })
const sit = (player, { id }) => player.post(`/api/matches/${id}/seats`)
const report = (by, { id }, note) => by.post('/api/reports', { player: id, note })
const codeOf = async (answer) => (await answer).error?.code

describe('a block', () => {
  it('stops challenges by name, the waiting ones too, until it is lifted', async () => {
    const [ash, pest] = [await account(), await account()]
    const waiting = [
      await challenge(pest, { invite: ash.name }),
      await challenge(ash, { invite: pest.name }),
    ]
    await block(ash, pest)
    expect(await block(ash, pest)).toEqual({
      players: [
        { id: pest.id, name: pest.name, kind: 'account', bot: false, look: null, ornaments: [] },
      ],
    })
    for (const { id } of waiting) expect((await ash.view(id)).status).toBe('over')
    expect(await codeOf(challenge(pest, { invite: ash.name }))).toBe('player.blocked')
    expect((await challenge(ash, { invite: pest.name })).error.message).toMatch(/Unblock them/)
    expect(await unblock(ash, pest)).toEqual({ players: [] })
    expect(await sit(ash, await challenge(pest, { invite: ash.name }))).toEqual({ seat: 1 })
  })

  it('keeps a guest out of a seat, and nobody else who asks at that moment', async () => {
    const [ash, pest, friend] = [await account(), await server.guest(), await server.guest()]
    await block(ash, pest)
    const [one, other] = [await challenge(ash), await challenge(ash)]
    const [seated, refused] = await Promise.all([sit(friend, one), sit(pest, other)])
    expect([seated.seat, refused.error.code]).toEqual([1, 'player.blocked'])
    expect((await pest.watch(other.id)).status).toBe('open')
  })

  it('hides emotes from the blocker alone, and stops a rematch that was on offer', async () => {
    const [ash, pest, watcher] = [await account(), await account(), server.caller()]
    const id = await friendly(ash, pest)
    await Promise.all([ash, pest, watcher].map((each) => each.watch(id)))
    await block(ash, pest)
    await pest.send('emote', { match: id, emote: 'slap' })
    await ash.send('emote', { match: id, emote: 'poke' })
    const emotes = (viewer) => () => viewer.heard('emote').map(({ emote }) => emote)
    await expect.poll(emotes(watcher)).toEqual(['slap', 'poke'])
    await expect.poll(emotes(ash)).toEqual(['poke'])

    await unblock(ash, pest)
    await finish(id, ash, pest)
    await ash.post(`/api/matches/${id}/rematch`)
    await block(ash, pest)
    expect(await codeOf(pest.post(`/api/matches/${id}/rematch`))).toBe('player.blocked')
  })

  it('keeps two apart in the queue, and lets either meet a third', async () => {
    const [ash, pest, third] = [await account(), await account(), await account()]
    await block(ash, pest)
    await seek(pest)
    await seek(ash)
    await server.time.advance(2 * PASS_MS)
    expect([...ash.heard('matched'), ...pest.heard('matched')]).toEqual([])
    await seek(third)
    await expect.poll(() => third.heard('matched').length).toBe(1)
  })

  it('does not let one who stands between two seekers keep them apart', () => {
    const seekers = ['low', 'pest', 'high'].map((playerId, step) => ({
      playerId,
      rating: 1500 + step,
      deviation: 50,
      waitedMs: 0,
    }))
    expect(pairUp(seekers, (...two) => two.includes('pest'))).toEqual([[seekers[0], seekers[2]]])
  })

  it('is refused to a guest, of oneself, of nobody, and past the limit', async () => {
    const [ash, guest] = [await account(), await server.guest()]
    expect(await codeOf(block(guest, ash))).toBe('account.required')
    expect(await codeOf(block(ash, ash))).toBe('request.invalid')
    expect(await codeOf(block(ash, { id: 'wizardly:npc' }))).toBe('player.not_found')
    const ids = Array.from({ length: MAX_BLOCKS }, (_, n) => `crowd-${n}`)
    await server.db.player.createMany({ data: ids.map((id) => ({ id, name: id, kind: 'guest' })) })
    await server.db.block.createMany({
      data: ids.map((blockedId) => ({ blockerId: ash.id, blockedId, at: new Date() })),
    })
    expect(await codeOf(block(ash, guest))).toBe('limit.blocks')
  })
})

describe('a report', () => {
  async function proctor() {
    const admin = await account()
    await appoint(server.db, admin.name, true)
    const openOn = async ({ id }) =>
      (await admin.get('/api/admin/reports')).reports.filter(({ player }) => player.id === id)
    return Object.assign(admin, { openOn })
  }

  it('is merged with others, and once dismissed is heard again only with a new note', async () => {
    const [admin, rude] = [await proctor(), await account()]
    const [one, other] = [await server.guest(), await account()]
    await Promise.all([report(one, rude, 'First'), report(one, rude, 'First')])
    await report(one, rude, 'Look again')
    await report(one, rude)
    await report(other, rude)
    const [{ reporters, latest }, ...rest] = await admin.openOn(rude)
    expect([reporters, rest]).toEqual([2, []])
    expect(latest.map(({ note }) => note).sort()).toEqual(['Look again', null])

    await admin.post(`/api/admin/reports/${rude.id}/dismiss`)
    for (const repeat of [
      report(one, rude),
      report(one, rude, 'Look again'),
      report(other, rude),
    ]) {
      expect(await codeOf(repeat)).toBe('report.dismissed')
    }
    expect(await admin.openOn(rude)).toEqual([])
    expect((await admin.get('/api/admin/acts')).acts[0].act).toBe('acquit')
    await report(one, rude, 'It is a slur in Welsh')
    await report(await server.guest(), rude)
    expect(await admin.openOn(rude)).toMatchObject([{ reporters: 2 }])
    await admin.post(`/api/admin/players/${rude.name}/ban`)
    expect(await admin.openOn(rude)).toEqual([])
  })

  it('gets a guest renamed for good, in their duel too', async () => {
    const [admin, rude, ash] = [await proctor(), await server.guest('Rude'), await account()]
    const id = await friendly(ash, rude)
    await report(ash, rude)
    const rename = (by) => by.post(`/api/admin/reports/${rude.id}/name`, { name: 'Polite' })
    const dismiss = ash.post(`/api/admin/reports/${rude.id}/dismiss`)
    for (const act of [rename(ash), dismiss, ash.get('/api/admin/reports')]) {
      expect(await codeOf(act)).toBe('admin.required')
    }
    expect(await rename(admin)).toEqual({ ok: true })
    expect((await ash.view(id)).seats[1].player.name).toBe('Polite')
    expect(await admin.openOn(rude)).toEqual([])
    expect((await rude.http('PATCH', '/api/me', { name: 'Rude' })).status).toBe(403)
  })

  it('is limited', async () => {
    const [eager, rude] = [await server.guest(), await server.guest()]
    for (let n = 0; n < RATES.reports.points; n++) await report(eager, rude)
    expect(await codeOf(report(eager, rude))).toBe('limit.rate')
  })

  it('is in the account’s download and goes with the account, as do blocks', async () => {
    const [ash, other] = [await account(), await account()]
    for (const [by, of] of [
      [ash, other],
      [other, ash],
    ]) {
      await block(by, of)
      await report(by, of, `By ${by.name}`)
    }
    const data = await ash.get('/api/me/data')
    expect(data).toMatchObject({
      blocked: [{ id: other.id }],
      player: { reportsMade: [{ note: `By ${ash.name}` }] },
    })
    expect(JSON.stringify(data)).not.toContain(`By ${other.name}`)
    expect((await ash.http('DELETE', '/api/me', { password: PASSWORD })).status).toBe(200)
    expect(await other.get('/api/me/blocks')).toEqual({ players: [] })
    const theirs = { subjectId: { in: [ash.id, other.id] } }
    expect(await server.db.report.count({ where: theirs })).toBe(0)
  })

  it('does not trip the sweep of idle guests', async () => {
    const [admin, renamed, idle] = [await proctor(), await server.guest(), await server.guest()]
    await admin.post(`/api/admin/reports/${renamed.id}/name`, { name: 'Plain' })
    await block(admin, idle)
    await report(admin, idle)
    const where = { id: { in: [renamed.id, idle.id] } }
    const createdAt = new Date(server.time.now() - IDLE_GUEST_MS - 1)
    await server.db.player.updateMany({ where, data: { createdAt } })
    await server.players.sweepGuests()
    expect(await server.db.player.findMany({ where })).toMatchObject([{ id: renamed.id }])
  })
})
