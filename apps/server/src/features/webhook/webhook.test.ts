import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { discordChannel } from '../../../test/discord.ts'
import { duelists } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { organising } from '../../../test/seasons.ts'
import { testServer } from '../../../test/test-server.ts'
import { readSettings } from '../../platform/runtime/settings.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { ANSWER_MS, bold } from './discord.ts'
import { HERALD_MS, Herald } from './herald.ts'

const channel = await discordChannel()
const SITE = 'https://owls.example'
const ENV = { WANDPLAY_WEBHOOK_URL: channel.url, PUBLIC_URL: SITE }
const server = testServer(ENV)
const { finish, friendly, streak } = duelists(server)
const { account, administrator, season, read, passEnd, inDays } = organising(server)
afterAll(channel.close)

const wait = (ms = HERALD_MS) => server.time.advance(ms)
const newsAfter = (ms) => wait(ms).then(channel.news)
const rated = async (winner, loser, terms) =>
  finish(await friendly(winner, loser, { rated: true, clock: 'days1', ...terms }), winner, loser)

let admin
beforeEach(async () => {
  admin = admin ? server.caller({ token: admin.token }) : await administrator()
  await newsAfter()
  channel.tries.length = 0
})

describe('the club’s news', () => {
  test('has results and ranks in one message, once, and nothing unlisted or unrated', async () => {
    const [ash, birch] = [await account('Ash_1'), await account('Birch')]
    const ids = await streak(5, ash, birch)
    await rated(await account(), await account(), { listed: false })
    await ash.resign(await friendly(ash, birch))
    await admin.post(`/api/admin/matches/${await rated(birch, ash)}/void`)

    const lines = await newsAfter()
    expect(channel.tries).toEqual([{ content: lines.join('\n'), allowed_mentions: { parse: [] } }])
    expect([lines.length, lines[0], lines.at(-1)]).toEqual([
      6,
      `**Ash\\_1** (1662, +162) beat **Birch** (1338, −162). <${SITE}/duel/${ids[0]}>`,
      '**Ash\\_1** rises to Skilled.',
    ])
    await server.restart()
    expect(await newsAfter()).toEqual([])
  })

  test('has the challenges that are on the board, in messages that fit', async () => {
    const post = (host, terms) =>
      host.post('/api/matches', { discipline: 'wizardly', clock: 'days3', posted: true, ...terms })
    const cedar = await account('Cedar')
    const { id } = await post(cedar, { rated: true })
    await post(cedar, { posted: false })
    await cedar.send('abort', { match: (await post(cedar)).id })
    expect(await newsAfter()).toEqual([
      `On the board: **Cedar** wants a rated duel, with 3 days a round. <${SITE}/duel/${id}>`,
    ])

    for (const letter of 'abcd') {
      const host = await account(letter.padEnd(24, '_'))
      for (let n = 0; n < 5; n++) await post(host)
    }
    expect(await newsAfter()).toHaveLength(20)
    expect(channel.tries).toHaveLength(3)
  })

  test('has a listed tournament’s pairings and its champion, with names as text', async () => {
    const players = [await server.guest('@everyone <@1>'), await server.guest('[x](http://a.b)')]
    async function hold(terms) {
      const request = { name: '# Cup', discipline: 'wizardly', format: 'knockout', ...terms }
      const path = `/api/tournaments/${(await admin.post('/api/tournaments', request)).id}`
      for (const player of players) await player.post(`${path}/join`)
      await admin.post(`${path}/start`)
      return () => admin.get(path)
    }
    const held = [await hold({ clock: 'days1' }), await hold({ clock: 'days1', listed: false })]
    const names = [
      '**@\u200beveryone \\<@\u200b1\\>**',
      '**\\[x\\]\\(http\\:/\u200b/\u200ba.b\\)**',
    ]
    const [heading, pairing, ...rest] = await newsAfter()
    const link = `<${SITE}/tournament/${(await held[0]()).id}>`
    expect([heading, rest]).toEqual([`Round 1 of **\\# Cup** is paired. ${link}`, []])
    expect(pairing.slice(2).split(' vs ').sort()).toEqual(names)

    for (const view of held) await finish((await view()).rounds[0][0].duels[0].match, ...players)
    await wait()
    expect(await newsAfter()).toEqual([`${names[0]} is the champion of **\\# Cup**. ${link}`])
  })

  test('has each round of a league as it opens', async () => {
    const players = [await account('Gale'), await account('Hail')]
    const terms = { discipline: 'wizardly', format: 'league', roundMinutes: 60, double: true }
    const { id } = await admin.post('/api/tournaments', { name: 'League', ...terms })
    const path = `/api/tournaments/${id}`
    for (const player of players) await player.post(`${path}/join`)
    await admin.post(`${path}/start`)
    for (const round of [0, 1]) {
      await wait(1000)
      expect(await newsAfter()).toEqual([
        `Round ${round + 1} of **League** is paired. <${SITE}/tournament/${id}>`,
        expect.stringMatching(/^- \*\*(Gale|Hail)\*\* vs \*\*(Gale|Hail)\*\*$/),
      ])
      await finish((await admin.get(path)).rounds[round][0].duels[0].match, ...players)
    }
    await wait(1000)
    expect(await newsAfter()).toEqual([expect.stringContaining('**Gale** is the champion')])
  })

  test('has the weekly ladder, or a season’s weekly table and its champion', async () => {
    const [dusk, elm] = [await account('Dusk'), await account('Elm')]
    const week = await newsAfter(6.9 * DAY_MS)
    expect(week.slice(0, 2)).toEqual([
      `This week’s ladder: <${SITE}/ladder>`,
      expect.stringMatching(/^- No\. 1: \*\*Ash\\_1\*\*, \d+ \(5–0\)$/),
    ])

    const made = await season(admin, { minimumDuels: 1, endsAt: inDays(14) })
    const link = `<${SITE}/seasons/${made.id}>`
    await rated(dusk, elm)
    expect(await newsAfter()).toHaveLength(1)
    expect(await newsAfter(7 * DAY_MS)).toEqual([
      `**Season 1**, after week 1: ${link}`,
      '- No. 1: **Dusk**, 1662 (1–0)',
      '- No. 2: **Elm**, 1338 (0–1)',
    ])
    await passEnd(made)
    await read(made)
    expect(await newsAfter()).toEqual([`**Dusk** is the champion of **Season 1**. ${link}`])
  })

  test('is posted by one node of two', async () => {
    await rated(await account(), await account())
    const parts = { ...server, settings: readSettings(ENV), pacer: { step: (_, work) => work() } }
    const round = () => new Herald(parts, channel.url).round()
    await race(server, 'Webhook', [round, round])
    expect(channel.news()).toHaveLength(1)
  })
})

describe('a channel', () => {
  const answer = (status, headers, body) => (response) =>
    response.writeHead(status, headers).end(JSON.stringify(body))
  const state = async () => (await admin.get('/api/admin/club')).webhook
  const result = async () => rated(await account(), await account())

  test.each([
    ['a 429’s body', answer(429, {}, { retry_after: 64.57 }), 2],
    ['a 429’s header', answer(429, { 'retry-after': '65' }), 2],
    [
      'a spent bucket',
      answer(204, { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset-after': 64.5 }),
      1,
    ],
  ])('is left alone for as long as %s asks', async (_, limit, lines) => {
    channel.answers.push(limit)
    await result()
    await wait()
    await result()
    await wait(64_000)
    expect(channel.tries).toHaveLength(1)
    expect(await newsAfter()).toHaveLength(lines)
  })

  test('that hangs, fails or redirects holds up no duel, loses nothing, and is not named', async () => {
    const warned = vi.spyOn(server.log, 'warn')
    const redirect = answer(307, { location: `${channel.url}/elsewhere` })
    channel.answers.push(
      () => {},
      answer(500),
      redirect,
      (response) => response.destroy(),
    )
    await result()
    const hanging = wait()
    await expect.poll(() => channel.tries).toHaveLength(1)
    await result()
    await Promise.all([wait(ANSWER_MS), hanging])
    expect(await state()).toBe('failing')

    for (const pause of [1, 2, 4]) await wait(pause * HERALD_MS)
    await wait(7 * HERALD_MS)
    expect([channel.tries.length, channel.news()]).toEqual([4, []])
    expect([(await newsAfter()).length, await state()]).toEqual([2, 'on'])
    expect(warned).toHaveBeenCalledTimes(4)
    expect(JSON.stringify([warned.mock.calls, admin.received])).not.toMatch(/s3cret|webhooks/)
  })

  test('that refuses a message is sent the next, and one that is gone none until a restart', async () => {
    channel.answers.push(answer(400), answer(404))
    for (let n = 0; n < 3; n++) {
      await result()
      await wait(10 * 60_000)
    }
    expect([channel.tries.length, await state()]).toEqual([2, 'gone'])
    await server.restart()
    expect(await newsAfter()).toHaveLength(2)
  })
})

test('a name can open no markup, link, mention or emoji', () => {
  const every = String.fromCharCode(...Array.from({ length: 95 }, (_, n) => 32 + n))
  const bare = bold(every).slice(2, -2).replace(/\\./g, '')
  expect(bare).not.toMatch(/[\\*_~`|<>[\]:]|[@/](?!\u200b)/)
})

test.each(['s3cret', 'ftp://host/s3cret', 'https://me:s3cret@host/'])(
  'the address %s is refused, and not repeated',
  (url) => {
    expect(() => readSettings({ WANDPLAY_WEBHOOK_URL: url })).toThrow(
      /^WANDPLAY_WEBHOOK_URL: expected an address(?!.*s3cret)/,
    )
  },
)
