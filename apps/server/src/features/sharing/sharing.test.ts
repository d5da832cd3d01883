import { once } from 'node:events'
import { get } from 'node:http'
import { text } from 'node:stream/consumers'
import { Wandplay } from '@wandplay/client'
import { io } from 'socket.io-client'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { RATES } from '../../platform/runtime/limits.ts'
import { LOOK_UP_MS } from './pages.ts'

const server = testServer({ WANDPLAY_RATE_LIMITS: 'on' })
const { account, beat, friendly } = duelists(server)

async function unfurl(path, headers = {}, { url } = server) {
  const [response] = await once(get(url + path, { headers }), 'response')
  const html = await text(response)
  expect([response.statusCode, html.includes('id="root"')]).toEqual([200, true])
  const tags = [...html.matchAll(/<meta \w+="(?:og:)?([\w:]+)" content="([^"]*)"/g)]
  return { html, ...Object.fromEntries(tags.map(([, key, content]) => [key, content])) }
}

describe('a link’s preview', () => {
  it('follows a duel from its challenge to its replay, and takes no seat', async () => {
    const [ash, birch] = [await server.guest('Ash'), await server.guest('Birch')]
    const { id } = await ash.post('/api/matches', { discipline: 'wizardly', listed: false })
    expect(await unfurl(`/duel/${id}`, { cookie: `wandplay=${birch.token}` })).toMatchObject({
      title: 'Ash challenges you to a duel',
      url: `${server.url}/duel/${id}`,
      robots: 'noindex',
      'twitter:card': 'summary_large_image',
    })
    expect(await birch.post(`/api/matches/${id}/seats`)).toEqual({ seat: 1 })
    const before = await unfurl(`/duel/${id}`)
    expect(before.title).toBe('Ash vs Birch')
    await ash.move(id, 1, 'dodge')
    expect(await unfurl(`/duel/${id}`, { cookie: `wandplay=${ash.token}` })).toEqual(before)
    await birch.move(id, 1, 'dodge')
    await birch.resign(id)
    const { title, description } = await unfurl(`/replay/${id}`)
    expect(title).toBe('Replay: Ash vs Birch')
    expect(description).toMatch(/Wizardly Duel, 1 round\. Ash wins/)
  })

  it('is there for a link that has picked up a full stop or a slash', async () => {
    const { id } = await (await server.guest('Ash')).post('/api/matches', {
      discipline: 'wizardly',
    })
    for (const name of ['Elm Jr.', 'Elm Jr', 'Oak Sr.', 'Yew']) await account(name)
    const opened = async (path) => {
      const response = await fetch(server.url + path)
      return [
        decodeURI(response.url.slice(server.url.length)),
        /<title>(.*?)</.exec(await response.text())?.[1],
      ]
    }
    for (const ending of ['.', '/', './', '...']) {
      expect(await opened(`/duel/${id}${ending}`)).toEqual([
        `/duel/${id}`,
        'Ash challenges you to a duel',
      ])
    }
    expect((await opened(`/replay/${id}/?round=2`))[0]).toBe(`/replay/${id}?round=2`)
    for (const [typed, meant] of [
      ['Yew.', 'Yew'],
      ['Elm Jr.', 'Elm Jr.'],
      ['Oak Sr..', 'Oak Sr.'],
      ['Oak Sr./', 'Oak Sr.'],
    ]) {
      expect(await opened(`/players/${typed}`)).toEqual([`/players/${meant}`, `${meant}, duelist`])
    }
    expect(
      (await fetch(`${server.url}//elsewhere.test/`, { redirect: 'manual' })).headers.has(
        'location',
      ),
    ).toBe(false)
  })

  it.each(['/duel/%', '/players/%E0%A4', '/100%', `/duel/${'x'.repeat(200)}`])(
    'is the site’s own, on a page, for the mangled link %#',
    async (path) => {
      const response = await fetch(server.url + path)
      expect(await response.text()).toContain('<title>Wandplay</title>')
      expect(response.headers.has('content-security-policy')).toBe(true)
    },
  )

  it('tells of a profile and a tournament', async () => {
    const winner = await account('Éowyn Grey')
    await beat(winner, await account())
    const profile = await unfurl(`/players/${encodeURIComponent('éowyn grey')}`)
    expect(profile.title).toBe('Éowyn Grey, duelist')
    expect(profile.description).toMatch(/rated \d+ \(provisional\), with 1 win, 0 defeats/)
    const terms = { name: 'Winter Cup', discipline: 'wizardly', format: 'swiss' }
    const { id } = await winner.post('/api/tournaments', terms)
    expect(await unfurl(`/tournament/${id}`)).toMatchObject({
      title: 'Winter Cup',
      description: expect.stringMatching(/Swiss tournament run by Éowyn Grey.*Sign-up is open/),
    })
  })

  it('lets no guest pass for an account, and no bot for a person', async () => {
    await account('Merlin')
    await server.caller().post('/api/accounts', { name: 'Golem', password: PASSWORD, bot: true })
    const { id } = await (await server.guest('Merlin')).post('/api/matches', {
      discipline: 'wizardly',
      invite: 'Golem',
    })
    expect((await unfurl(`/duel/${id}`)).title).toBe('Guest Merlin challenges BOT Golem to a duel')
    expect((await unfurl('/players/Golem')).title).toBe('BOT Golem, duelist')
  })

  it('keeps search engines from every page that only its link leads to', async () => {
    for (const path of ['/table/a', '/forge/offers/a', '/overlay/duel/a', '/duel/unknown']) {
      expect((await unfurl(path)).robots, path).toBe('noindex')
    }
    expect((await unfurl('/overlay/duel/a')).html).toContain('<html data-overlay')
    expect((await unfurl('/ladder')).robots).toBeUndefined()
  })

  it('keeps names and the Host header as text', async () => {
    const host = await server.guest(`$& $' "><b>x</title>`)
    const { id } = await host.post('/api/matches', { discipline: 'wizardly' })
    for (const header of ['a"b.test', 'x"><b>']) {
      const { html, title } = await unfurl(`/duel/${id}`, { host: header })
      expect(title).toMatch(/^\$&amp; \$&#39; &quot;&gt;&lt;b&gt;x&lt;\/title&gt; challenges/)
      expect(html).not.toMatch(/<b>|a"b/)
    }
  })

  it('is the site’s own on other pages, with a picture that exists', async () => {
    for (const path of ['/', '/?a=1', '/ladder', '/duel/none', '/players/%00', '/players/a/b']) {
      expect((await unfurl(path)).title).toBe('Wandplay')
    }
    const { headers } = await fetch((await unfurl('/')).image)
    expect(headers.get('content-type')).toBe('image/jpeg')
    expect(headers.get('cross-origin-resource-policy')).toBe('cross-origin')
  })

  it('does not keep its page waiting for a slow look-up', async () => {
    const row = { name: 'Cup', discipline: 'wizardly', organiser: { name: 'Ash' } }
    const read = vi.spyOn(server.db.tournament, 'findUniqueOrThrow')
    onTestFinished(() => read.mockRestore())
    async function titleAfter(ms) {
      read.mockImplementationOnce(() => server.time.advance(ms).then(() => row))
      return (await unfurl('/tournament/a')).title
    }
    expect(await titleAfter(LOOK_UP_MS - 1)).toBe('Cup')
    expect(await titleAfter(LOOK_UP_MS)).toBe('Wandplay')
  })

  it('is left out when the database fails, or the address is past its limit', async () => {
    const { id } = await server.duel()
    await server.db.$executeRaw`ALTER TABLE "Seat" RENAME TO "Away"`
    const failed = await unfurl(`/duel/${id}`).finally(
      () => server.db.$executeRaw`ALTER TABLE "Away" RENAME TO "Seat"`,
    )
    expect(failed.title).toBe('Wandplay')

    await server.restart()
    onTestFinished(() => server.restart())
    for (let n = 1; n < RATES.requests.points; n++)
      await server.limits.spend('requests', '127.0.0.1')
    expect((await unfurl(`/duel/${id}`)).title).toBe('Ash vs Birch')
    expect((await unfurl(`/duel/${id}`)).title).toBe('Wandplay')
  })

  describe('behind a proxy', () => {
    const proxied = testServer({ PUBLIC_URL: 'https://duels.example' })
    it('goes by PUBLIC_URL', async () => {
      const { id } = await proxied.duel()
      expect(await unfurl(`/duel/${id}`, { host: 'other.test' }, proxied)).toMatchObject({
        url: `https://duels.example/duel/${id}`,
        image: 'https://duels.example/preview.jpg',
      })
    })
  })
})

describe('an overlay', () => {
  it('is a spectator, whoever’s cookie it carries', async () => {
    const { id, ash } = await server.duel()
    await ash.move(id, 1, 'dodge')
    async function seen(auth) {
      const extraHeaders = { cookie: `wandplay=${ash.token}` }
      const socket = io(server.url, {
        auth,
        extraHeaders,
        transports: ['websocket'],
        forceNew: true,
      })
      onTestFinished(() => void socket.close())
      return (await socket.emitWithAck('watch', { match: id })).view
    }
    expect(await seen({})).toMatchObject({ seat: 0, move: 'dodge' })
    expect(await seen({ spectator: true })).toMatchObject({ seat: null, move: null, secret: null })
  })

  it('is led to a player’s listed duels, and to no other', async () => {
    const [ash, birch] = [await account(), await account()]
    const live = async () =>
      (
        await new Wandplay({ url: server.url }).call('GET /api/players/:name/live', {
          params: { name: ash.name },
        })
      ).match
    await friendly(ash, birch, { listed: false })
    await ash.post('/api/matches', { discipline: 'wizardly' })
    expect(await live()).toBe(null)
    expect(await ash.get(`/api/players/${ash.name}/live`)).toEqual({ match: null })
    const timed = await friendly(birch, ash)
    const unhurried = await friendly(ash, birch, { clock: 'none' })
    expect(await live()).toBe(timed)
    await ash.resign(timed)
    expect(await live()).toBe(unhurried)
  })
})
