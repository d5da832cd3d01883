import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { enterAsBot, runBot, Wandplay } from '@wandplay/client'
import { DISCIPLINES } from '@wandplay/rules'
import { expect, onTestFinished, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account } = duelists(server)
const ROOT = fileURLToPath(new URL('../../../../..', import.meta.url))

function example(args, env = {}) {
  const options = { cwd: ROOT, env }
  const child = spawn(process.execPath, ['--import', 'tsx', 'examples/bot.ts', ...args], options)
  const run = { said: '', complained: '', status: once(child, 'close').then(([status]) => status) }
  child.stdout.on('data', (text) => {
    run.said += text
  })
  child.stderr.on('data', (text) => {
    run.complained += text
  })
  const kill = () => child.kill() && run.status
  onTestFinished(kill)
  return Object.assign(run, { kill })
}

/** Plays a client's duels by its first choice, and gives the list of those that have ended. */
function playing(client, strategy = {}) {
  const ended = []
  const stop = new AbortController()
  const onEnd = (view) => ended.push(view)
  const running = runBot(
    client,
    { move: ({ choices }) => choices[0], onEnd, ...strategy },
    stop.signal,
  )
  onTestFinished(() => {
    stop.abort()
    return running
  })
  return ended
}

async function started(name, ...more) {
  const bot = example([server.url, name, ...more])
  await expect
    .poll(() => bot.said + bot.complained, { timeout: 90_000 })
    .toContain(`Challenge ${name} at`)
  return bot
}

const secretIn = ({ said }, name) => new RegExp(`${name}: '(.+)'`).exec(said)[1]

test('the example signs up, and plays a challenge in every discipline to its end', async () => {
  const bot = await started('Golem')
  const ash = await account()
  for (const { id: discipline } of DISCIPLINES) {
    await ash.post('/api/matches', { discipline, invite: 'Golem', rules: { roundLimit: 8 } })
  }
  const ended = playing(new Wandplay({ url: server.url, token: ash.token }))
  await expect.poll(() => ended.length).toBe(DISCIPLINES.length)
  for (const { rounds, seats, url } of ended) {
    expect(seats[1].player).toMatchObject({ name: 'Golem', bot: true })
    expect(rounds.some(({ moves }) => moves[1] !== null)).toBe(true)
    await expect.poll(() => bot.said).toContain(url)
  }

  // It follows no finished duel, and hears of the offer all the same.
  await expect.poll(() => server.audience.isWatched(ended[0].id)).toBe(false)
  await ash.post(`/api/matches/${ended[0].id}/rematch`)
  await expect.poll(async () => (await ash.view(ended[0].id)).rematch.match).not.toBeNull()
  expect(bot.complained).toBe('')
})

test('a bot is told once of an ending, though word of its turn comes after it', async () => {
  const ash = await account()
  const { client } = await enterAsBot(server.url, 'Brownie')
  const ended = playing(client)
  const fight = async () => {
    const terms = { discipline: 'wizardly', invite: 'Brownie', rules: { roundLimit: 1 } }
    const { id } = await ash.post('/api/matches', terms)
    await expect.poll(async () => (await ash.view(id)).locked[1]).toBe(true)
    await ash.move(id, 1, 'dodge')
    await expect.poll(() => ended.at(-1)?.id).toBe(id)
    return id
  }
  const first = await fight()
  server.io.emit('turn', { match: first })
  const second = await fight()
  expect(ended.map(({ id }) => id)).toEqual([first, second])
})

test('a bot that comes online accepts the rematch that was offered meanwhile', async () => {
  const { id, ash, birch } = await server.duel({ clock: 'days1' })
  await ash.resign(id)
  await ash.post(`/api/matches/${id}/rematch`)
  playing(new Wandplay({ url: server.url, token: birch.token }))
  await expect.poll(async () => (await ash.view(id)).rematch.match).not.toBeNull()
  const { match } = (await ash.view(id)).rematch
  await expect.poll(async () => (await ash.view(match)).locked).toEqual([false, true])
})

test('it takes its duel up again after either side restarts, and stops when revoked', async () => {
  const first = await started('Gargoyle')
  const ash = await account()
  const terms = { discipline: 'wizardly', invite: 'Gargoyle', rules: { roundLimit: 3 } }
  const { id } = await ash.post('/api/matches', { ...terms, duelists: [{ hp: 99 }, { hp: 99 }] })
  const botHasLocked = () => expect.poll(async () => (await ash.view(id)).locked[1]).toBe(true)
  await botHasLocked()
  await first.kill()
  await ash.move(id, 1, 'dodge')

  const bot = example([], { WANDPLAY_URL: server.url, WANDPLAY_BOT: secretIn(first, 'token') })
  await botHasLocked()
  await server.restart()
  await ash.move(id, 2, 'dodge')
  await botHasLocked()
  await ash.move(id, 3, 'dodge')
  await expect.poll(() => bot.said).toContain(`/duel/${id}`)

  const signIn = { name: 'Gargoyle', password: secretIn(first, 'password') }
  const owner = server.caller(await server.caller().post('/api/sessions', signIn))
  const { tokens } = await owner.get('/api/me/tokens')
  await owner.http('DELETE', `/api/me/tokens/${tokens[0].id}`)
  expect(await bot.status).toBe(1)
  expect(bot.complained).toMatch(/revoked/)
})

test('given a discipline, it fights on the bots’ ladder', async () => {
  await started('Imp', 'wizardly')
  const { client } = await enterAsBot(server.url, 'Sprite')
  const ended = playing(client, { seek: 'wizardly' })
  await expect.poll(() => ended[0]?.stakes.rated).toBe(true)
  const { players } = await client.call('GET /api/ladder', { query: { bots: true } })
  expect(players.map(({ name }) => name).sort()).toEqual(['Imp', 'Sprite'])
})

test('a bot takes up more unfinished duels than the lobby lists', async () => {
  const ash = await account()
  const { client } = await enterAsBot(server.url, 'Kelpie')
  const terms = { discipline: 'wizardly', clock: 'days3', rules: { roundLimit: 1 } }
  for (let made = 0; made < 35; made++) {
    const { id } = await ash.post('/api/matches', terms)
    await client.call('POST /api/matches/:id/seats', { params: { id } })
    await ash.move(id, 1, 'dodge')
  }
  const ended = playing(client)
  await expect.poll(() => ended.length, { timeout: 20_000 }).toBe(35)
})

test('given a tournament’s link, it enters, or says why it cannot', async () => {
  const ash = await account()
  const terms = { name: 'Brass Cup', discipline: 'wizardly', format: 'knockout' }
  const closed = await ash.post('/api/tournaments', terms)
  const refused = example([`${server.url}/tournament/${closed.id}`, 'Homunculus'])
  expect(await refused.status).toBe(1)
  expect(refused.complained).toContain('does not admit bots')

  const { id } = await ash.post('/api/tournaments', { ...terms, admitsBots: true })
  const bot = example([`${server.url}/tournament/${id}/?from=chat`, secretIn(refused, 'token')])
  await expect.poll(() => bot.said, { timeout: 90_000 }).toContain('Entered Brass Cup')
  const { entrants } = await ash.get(`/api/tournaments/${id}`)
  expect(entrants).toMatchObject([{ player: { name: 'Homunculus' } }])
})

test('a bot answers the questions that a round stops for', async () => {
  const ash = await account()
  const { client } = await enterAsBot(server.url, 'Djinn')
  const asked = []
  // A held deflection brings a question when its holder's turn finds it unspent.
  const move = ({ round, choices }) =>
    round === 1 ? { ...choices.find(({ action }) => action === 'deflect'), hold: true } : choices[0]
  const ended = playing(client, {
    move,
    answer: ({ options }) => asked.push(options.at(-1)) && options.at(-1),
  })
  await ash.post('/api/matches', {
    discipline: 'devices',
    invite: 'Djinn',
    rules: { roundLimit: 8 },
    duelists: [{ calling: 'magic-user' }, { calling: 'magic-user' }],
  })
  playing(new Wandplay({ url: server.url, token: ash.token }), {
    move,
  })
  await expect.poll(() => ended.length).toBe(1)
  expect(asked).not.toEqual([])
  expect(ended[0].rounds.flatMap(({ answers }) => answers)).toEqual(expect.arrayContaining(asked))
})

test('it says what is missing or wrong', async () => {
  const ash = await account('Ash')
  for (const [args, cause] of [
    [[], /^Usage: npm run bot/],
    [['localhost:3000', 'Wisp'], /URL should look like/],
    [[server.url, 'wandplay_cut-short'], /token is not known/],
    [[server.url, 'Ash'], /name is taken/],
    [[server.url, ash.token], /Ash is not a bot account/],
    [[server.url, 'Wisp', 'chess'], /discipline.*wizardly/],
  ]) {
    const bot = example(args)
    expect(await bot.status).toBe(1)
    expect(bot.complained).toMatch(cause)
    expect(bot.complained).not.toMatch(/^\s+at /m)
  }
})
