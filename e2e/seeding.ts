import { Wandplay } from '../packages/client/src/index.ts'
import { test as base } from './fixtures.ts'

export const PASSWORD = 'correct horse'

/** Accounts and duels made through the API, for pages that only show them. */
function seeding(port) {
  const clients: Wandplay[] = []

  async function account(name) {
    const client = new Wandplay({ url: `http://127.0.0.1:${port}` })
    clients.push(client)
    await client.enter('POST /api/accounts', { body: { name, password: PASSWORD } })
    return client
  }

  async function pair(...players) {
    const [id] = await Promise.all(players.map((player) => player.seek('wizardly')))
    return id
  }

  /** With no clock, so that a slow machine misses no round. */
  async function friendly(host, guest) {
    const { id } = await host.call('POST /api/matches', {
      body: { discipline: 'wizardly', clock: 'none' },
    })
    await guest.call('POST /api/matches/:id/seats', { params: { id } })
    return id
  }

  const play = (match, round, ...plays) =>
    Promise.all(plays.map(([player, move]) => player.send('move', { match, round, move })))

  const resign = (match, player) => player.send('resign', { match })

  const close = () => {
    for (const client of clients) client.close()
  }

  return { account, pair, friendly, play, resign, close }
}

export const test = base.extend<{ seed: ReturnType<typeof seeding> }>({
  seed: async ({ server }, use, { file }) => {
    await server.startFor(file)
    const seed = seeding(server.port)
    await use(seed)
    seed.close()
  },
})
