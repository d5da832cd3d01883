import { setTimeout as sleep } from 'node:timers/promises'
import type { Socket } from 'socket.io-client'
import { MAX_CHARACTER_FILE_BYTES, MAX_CHARACTERS } from '../../packages/protocol/src/index.ts'
import { type Clients, send } from '../load/clients.ts'
import { fewAtOnce, upTo } from '../load/waiting.ts'
import { addressOf, atOnce, PASSWORD, Visitor } from './visitor.ts'

/** Measures a load as one row. What a scene does between its rows is not measured. */
export type Row = <T>(title: string, load: () => Promise<T>) => Promise<T>
type Scene = (clients: Clients, row: Row) => Promise<unknown>

/** Longer than a match that nobody watches stays in memory. */
const FORGOTTEN_MS = 10_500
const FIGHTERS = {
  discipline: 'devices',
  opponent: 'npc',
  rules: { roundLimit: 1000 },
  duelists: upTo(12).map(() => ({ calling: 'fighter', hp: 999, ac: -10 })),
}

const make = async (host: Visitor, terms: object): Promise<string> =>
  (await host.json('/api/matches', { discipline: 'wizardly', ...terms })).id

/** Plays the host's rounds, at a pace under the socket's limit. */
async function play(socket: Socket, match: string, rounds: number, move: unknown) {
  for (let round = 1; round <= rounds; round++) {
    const moving = send(socket, 'move', { match, round, move }).catch(async () => {
      // Its target may have walked out of reach.
      const { view } = await send(socket, 'watch', { match })
      await send(socket, 'unwatch', { match })
      await send(socket, 'move', { match, round, move: view.choices[0] })
    })
    await Promise.all([moving, sleep(6)])
  }
}

/** In step, or one could run a round ahead of the other. */
async function dodgeOn(clients: Clients, match: string, rounds: number, ...players: Visitor[]) {
  const sockets = await Promise.all(players.map(({ token }) => clients.connect(token)))
  for (let round = 1; round <= rounds; round++) {
    const moves = sockets.map((socket) => send(socket, 'move', { match, round, move: 'dodge' }))
    await Promise.all([...moves, sleep(6)])
  }
  for (const socket of sockets) socket.close()
}

const ending = (socket: Socket) =>
  new Promise((ended) => socket.on('reveal', ({ result }) => result && ended(result)))

const long: Scene = async (clients, row) => {
  const host = await Visitor.account(clients, 'Host')
  const socket = await clients.connect(host.token)
  const match = await make(host, FIGHTERS)
  const get = (count: number, what = '') =>
    atOnce(count, () => host.call(`/api/matches/${match}${what}`))
  const { choices } = await host.json(`/api/matches/${match}`)
  await row('playing 990 rounds against 11 bots', () => play(socket, match, 990, choices[0]))
  await sleep(FORGOTTEN_MS)
  await row('loading its log', () => get(1))
  await row('20 views of it', () => get(20))
  await row('20 sockets watch it', () =>
    atOnce(20, async () => {
      const spectator = await clients.connect()
      await send(spectator, 'watch', { match })
      spectator.close()
    }),
  )
  await send(socket, 'watch', { match })
  await row('its end', () => Promise.all([ending(socket), send(socket, 'resign', { match })]))
  await send(socket, 'unwatch', { match })
  await row('20 downloads of its record', () => get(20, '/record'))
  await row('20 profiles with its habits', () =>
    atOnce(20, () => host.call('/api/players/Host?discipline=devices')),
  )
  await row('10 exports that hold it', () => atOnce(10, () => host.call('/api/me/data')))
  await sleep(FORGOTTEN_MS)
  await row('loading it when finished', () => get(20))
  await row('5 Markdown accounts of it', () => get(5, '/account'))
}

const bots: Scene = async (clients, row) => {
  const guest = await Visitor.guest(clients)
  const socket = await clients.connect(guest.token)
  const masters = { opponent: 'archmage', duelists: [{ rank: 'master' }, { rank: 'master' }] }
  await row('100 duels of Masters against the Archmage', () =>
    atOnce(100, () => make(guest, masters)),
  )
  await row('100 duels that wait for the solver', () =>
    atOnce(100, () => make(guest, { opponent: 'archmage' })),
  )
  const { disciplines } = await guest.json('/api/handbook')
  await row('20 duels of 12 seats in each discipline', async () => {
    for (const { id, readyMade } of disciplines.slice(1)) {
      const duelists = upTo(12).map(() => Object.values(readyMade)[0])
      await atOnce(20, () => make(guest, { discipline: id, opponent: 'npc', duelists }))
    }
  })
  await row('5 duels against each hard opponent, and one of 12 seats', async () => {
    for (const { id } of disciplines.slice(1)) {
      const terms = { discipline: id, opponent: 'master' }
      const crowd = make(guest, { ...terms, duelists: upTo(12).map(() => ({})) })
      await Promise.all([crowd, atOnce(5, () => make(guest, terms))])
    }
  })
  const deserted = await atOnce(40, () => make(guest, FIGHTERS))
  await row('40 duels left to bots', async () => {
    await Promise.all(deserted.map((match) => send(socket, 'resign', { match })))
    await sleep(3000)
  })
}

const analysis: Scene = async (clients, row) => {
  const [host, guest] = [await Visitor.guest(clients), await Visitor.guest(clients)]
  const match = await make(host, { rules: { roundLimit: 1000 }, clock: 'none' })
  await guest.call(`/api/matches/${match}/seats`, {})
  await Promise.all([
    make(host, { opponent: 'archmage' }),
    dodgeOn(clients, match, 1000, host, guest),
  ])
  await row('20 reviews of 1,000 rounds', () =>
    atOnce(20, () => host.call(`/api/matches/${match}/review`)),
  )
  await row('500 outlooks', () => atOnce(500, () => host.call(`/api/matches/${match}/outlook`)))
  await row('100 duels against the Mentalist', () =>
    atOnce(100, () => make(host, { opponent: 'mentalist' })),
  )
}

const coaching: Scene = async (clients, row) => {
  const pupils = await Visitor.crowd(clients, 20)
  await row('500 daily puzzles that wait for the solver', () =>
    atOnce(500, () => new Visitor(clients).call('/api/puzzles/daily')),
  )
  await row('20 endless runs of 10 puzzles', () =>
    fewAtOnce(pupils, async (pupil) => {
      for (const _ of upTo(10)) {
        const { id } = await pupil.json('/api/puzzles/run')
        await pupil.call(`/api/puzzles/${id}/answers`, { move: 'flick' })
      }
    }),
  )
  const [host, guest] = [await Visitor.account(clients, 'Host'), await Visitor.guest(clients)]
  await atOnce(30, async () => {
    const match = await make(host, { rules: { roundLimit: 100 }, clock: 'none' })
    await guest.call(`/api/matches/${match}/seats`, {})
    await dodgeOn(clients, match, 100, host, guest)
  })
  const paths = ['me/insights', 'puzzles/mistakes', 'players/Host/insights']
  await row('20 each of insights, scouting and mistakes, from 30 duels of 100 rounds', () =>
    Promise.all(
      paths.map((path) => atOnce(20, (n) => (n % 2 ? host : guest).call(`/api/${path}`))),
    ),
  )
  await row('100 filtered histories', () =>
    atOnce(100, (n) => host.call(`/api/me/duels?kind=friendly&result=draw&opponent=${n}`)),
  )
}

const tables: Scene = async (clients, row) => {
  const master = await Visitor.guest(clients)
  const table = `/api/tables/${(await master.json('/api/tables', { name: 'Table' })).id}`
  const empties = `{"characters":[${'{},'.repeat(MAX_CHARACTER_FILE_BYTES / 3 - 10)}{}]}`
  const refused = JSON.stringify({ file: empties })
  await row('10 imports of 4 MiB, all refused', () =>
    atOnce(10, () => master.call(`${table}/characters`, refused, 400)),
  )
  const { disciplines } = await master.json('/api/handbook')
  const sheets = Object.fromEntries(
    disciplines.map(({ id, readyMade }: { id: string; readyMade: object }) => [
      id,
      Object.values(readyMade)[0],
    ]),
  )
  const file = JSON.stringify({
    characters: upTo(MAX_CHARACTERS).map((n) => ({ name: `Hero ${n}`, sheets })),
  })
  await row('an import of 200 characters', () => master.call(`${table}/characters`, { file }))
  await row('20 views of that table', () => atOnce(20, () => master.call(table)))
  await row('5 passings of time', () =>
    atOnce(5, () => master.call(`${table}/time`, { hours: 100_000 })),
  )
  await row('20 exports of its characters', () =>
    atOnce(20, () => master.call(`${table}/characters`)),
  )
  const [first, second] = (await master.json(table)).characters
  await row('10 renamings', () =>
    atOnce(10, (n) => master.call(`${table}/edit`, { character: first.id, name: `Name ${n}` })),
  )
  const socket = await clients.connect(master.token)
  await row('an encounter there, begun and ended', async () => {
    const seats = [first, second].map(({ id }, side) => ({ character: id, side }))
    const { encounters } = await master.json(`${table}/encounter`, { discipline: 'devices', seats })
    const { id: match } = encounters[0]
    const after = (await master.json(`/api/matches/${match}`)).table.rulings.length
    await send(socket, 'rule', { match, after, ruling: { type: 'conclude' } })
  })
}

const tournament: Scene = async (clients, row) => {
  const organiser = await Visitor.account(clients, 'Organiser')
  const terms = {
    name: 'Open',
    discipline: 'wizardly',
    format: 'swiss',
    rounds: 15,
    clock: 'days1',
  }
  const path = `/api/tournaments/${(await organiser.json('/api/tournaments', terms)).id}`
  const entrants = await Visitor.crowd(clients, 256)
  const all = (task: (entrant: Visitor) => Promise<unknown>) => Promise.all(entrants.map(task))
  await row('256 tournament sign-ups', () => all((each) => each.call(`${path}/join`, {})))
  await row('a Swiss pairing of 256', () => organiser.call(`${path}/start`, {}))
  const round = async (index: number, isReady: (series: { duels: unknown[] }) => unknown) => {
    while (!(await organiser.json(path)).rounds[index]?.every(isReady)) await sleep(500)
  }
  await row('its 128 duels begin', () => round(0, ({ duels }) => duels.length))
  await row('256 views of it, and of the list', () =>
    all((each) => Promise.all([each.call(path), each.call('/api/tournaments')])),
  )
  await row('its duels end, and it is paired again', async () => {
    await all(async (each) => {
      const [duel] = (await each.json('/api/turns')).duels
      if (duel) await (await clients.connect(each.token)).emitWithAck('resign', { match: duel.id })
    })
    await round(1, () => true)
  })
}

const lobby: Scene = async (clients, row) => {
  const pages = await Visitor.crowd(clients, 500)
  const host = await Visitor.guest(clients)
  const duels = await row('1,000 duels are made and joined', () =>
    atOnce(1000, async (n) => {
      const abroad = Object.assign(new Visitor(clients, addressOf(n % 4)), { token: host.token })
      const match = await make(abroad, { clock: 'none' })
      await pages[n % pages.length]?.call(`/api/matches/${match}/seats`, {})
      return match
    }),
  )
  await row('500 home pages beside them', () =>
    atOnce(pages.length, async (n) => {
      await sleep(10 * n)
      await Promise.all([0, 5000].map((ms) => sleep(ms).then(() => pages[n]?.call('/api/lobby'))))
    }),
  )
  await row('5 lists of 1,000 turns', () => atOnce(5, () => host.call('/api/turns')))
  const socket = await clients.connect(host.token)
  await row('a socket watches 500', () =>
    Promise.all(duels.slice(500).map((match) => send(socket, 'watch', { match }))),
  )
  await row('500 link previews', () => atOnce(500, (n) => host.call(`/duel/${duels[n]}`)))
  await row('500 resignations', () =>
    Promise.all(duels.slice(0, 500).map((match) => send(socket, 'resign', { match }))),
  )
  await row('an export of 1,000 duels', () => host.call('/api/me/data'))
}

const accounts: Scene = async (clients, row) => {
  const visitor = new Visitor(clients)
  const get = (count: number, path: string) => atOnce(count, () => visitor.call(path))
  await row('100 OpenAPI documents', () => get(100, '/api/openapi.json'))
  await row('500 handbooks', () => get(500, '/api/handbook'))
  await row('900 new guests', () => atOnce(900, () => Visitor.guest(clients)))
  const people = await row('200 new accounts', () =>
    atOnce(200, (n) => Visitor.account(clients, `Duelist ${n}`)),
  )
  await row('200 sign-ins', () =>
    atOnce(200, (n) => visitor.call('/api/sessions', { name: `Duelist ${n}`, password: PASSWORD })),
  )
  const sockets = await row('200 sockets connect', () =>
    Promise.all(people.map(({ token }) => clients.connect(token))),
  )
  const matches = await row('200 seek a rated duel', () =>
    Promise.all(
      sockets.map(async (socket) => {
        const matched = new Promise<{ match: string }>((done) => socket.once('matched', done))
        await send(socket, 'seek', { discipline: 'wizardly' })
        return { socket, match: (await matched).match }
      }),
    ),
  )
  await fewAtOnce(matches, ({ socket, match }) => play(socket, match, 1, 'dodge'))
  await row('their 100 duels end', () =>
    Promise.all(matches.map(({ socket, match }) => socket.emitWithAck('resign', { match }))),
  )
  await row('60 downloads of the ladder', () => get(60, '/api/ladder.csv'))
  await row('100 each of ladder, profile and history', () =>
    Promise.all(
      ['ladder', 'players/Duelist 0', 'players/Duelist 0/duels'].map((path) =>
        get(100, encodeURI(`/api/${path}`)),
      ),
    ),
  )
}

/** Each is played on a new server. */
export const SCENES = { long, bots, analysis, coaching, tables, tournament, lobby, accounts }
