import { setTimeout as sleep } from 'node:timers/promises'
import type { Socket } from 'socket.io-client'
import { type Clients, send } from '../clients.ts'
import { Duel } from '../duel.ts'
import type { Measure } from '../measure.ts'
import { atMost, type Table } from '../report.ts'
import type { Subject } from '../subject.ts'
import { fewAtOnce, inTime, upTo } from '../waiting.ts'

/** Long enough for the server to have sent the last headcount. */
const SETTLE_MS = 2000
const CPU = 'CPU ms a reveal'

type Name = 'locked' | 'reveal'
type News = { name: Name; event: unknown }

class Gallery {
  /** What one spectator has heard of the present match. */
  heard: News[] = []
  private readonly onHearing: Partial<Record<Name, () => void>> = {}

  private constructor(private readonly sockets: Socket[]) {
    for (const name of ['locked', 'reveal'] as const) {
      sockets[0]?.on(name, (event) => this.heard.push({ name, event }))
      for (const socket of sockets) socket.on(name, () => this.onHearing[name]?.())
    }
  }

  static async fill(clients: Clients, count: number) {
    return new Gallery(await fewAtOnce(upTo(count), () => clients.connect()))
  }

  async enter(request: string, match?: string) {
    await fewAtOnce(this.sockets, (socket) => inTime(request, send(socket, request, { match })))
    await sleep(SETTLE_MS)
    this.heard = []
  }

  allHear(name: Name) {
    let left = this.sockets.length
    return new Promise<void>((resolve) => {
      this.onHearing[name] = () => --left === 0 && resolve()
    })
  }
}

/** Shows a match to warm up and another to measure. Each event reaches all before the next. */
async function showTwice(
  subject: Subject,
  gallery: Gallery,
  prepare: () => Promise<unknown>,
  show: () => Promise<unknown>,
) {
  await prepare()
  await show()
  await prepare()
  const { cpu, bytes } = await subject.meter(show)
  const reveals = gallery.heard.filter(({ name }) => name === 'reveal').length
  const row = { reveals, [CPU]: cpu / reveals / 1000, 'KiB a reveal': bytes / reveals / 1024 }
  return { row, news: gallery.heard }
}

async function watchDuel(subject: Subject, spectators: number) {
  const gallery = await Gallery.fill(subject.clients[0] as Clients, spectators)
  const duel = await Duel.seat(subject)
  const prepare = async () => {
    await duel.begin()
    await gallery.enter('watch', duel.match)
  }
  return showTwice(subject, gallery, prepare, async () => {
    while (!duel.over) {
      const [locked, revealed] = [gallery.allHear('locked'), gallery.allHear('reveal')]
      await duel.play(async (seat) => seat === 1 && locked)
      await inTime('a reveal to the gallery', revealed)
    }
  })
}

/** The floor broadcasts the very events that the server sent. */
async function watchReplay(subject: Subject, spectators: number, news: News[]) {
  const clients = subject.clients[0] as Clients
  const gallery = await Gallery.fill(clients, spectators)
  const herald = await clients.connect()
  const prepare = () => gallery.enter('spectate')
  return showTwice(subject, gallery, prepare, async () => {
    for (const each of news) {
      const heard = gallery.allHear(each.name)
      await inTime('a broadcast', Promise.all([heard, send(herald, 'broadcast', each)]))
    }
  })
}

export const gallery: Measure<'spectators'> = {
  about: 'Spectators on one duel, against a bare room broadcast of the same locks and reveals.',
  sizes: { spectators: 5000 },
  async take({ sizes: { spectators }, servers, on }) {
    const shown = []
    for (const name of servers) {
      shown.push({ name, ...(await on(name, (subject) => watchDuel(subject, spectators))) })
    }
    const news = shown[0]?.news ?? []
    const { row: floor } = await on('floor', (subject) => watchReplay(subject, spectators, news))
    const table: Table = { floor }
    for (const { name, row } of shown) {
      const ratio = row[CPU] / floor[CPU]
      table[name] = { ...row, 'CPU × floor': ratio, target: atMost(1.2, ratio) }
    }
    return table
  },
}
