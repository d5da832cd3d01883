import { randomUUID } from 'node:crypto'
import type { Room } from '../packages/protocol/src/index.ts'
import type { Past } from './audit.ts'
import { Finding } from './ledger.ts'
import type { Luck } from './luck.ts'
import { type Actor, demand, type Stage, unless } from './stage.ts'

const HECKLING_MS = 400

/** Says a line that is like no other until it is acknowledged, and `twice` at once with one key. */
export async function say({ ledger, over }: Stage, actor: Actor, room: Room, twice: boolean) {
  const key = randomUUID()
  const send = () => actor.sendUntilAnswered('say', { room, text: key, key }, over)
  if (twice) ledger.counts['lines resent']++
  await Promise.all([send(), twice && send()])
  const said = ledger.said.get(room) ?? { reader: actor, texts: [] }
  said.texts.push(key)
  ledger.said.set(room, said)
}

/** A duelist tries to read their own gallery. */
export async function peek(stage: Stage, actor: Actor, match: string) {
  const room: Room = `gallery:${match}`
  const page = await stage.patiently(() =>
    actor.call('GET /api/chat/:room', { params: { room } }).catch(unless('chat.closed')),
  )
  if (page) stage.ledger.heard.push({ actor, room, at: Date.now() })
}

/** Watches one rated or league duel after another, and talks in its gallery all the while. */
export async function heckle(stage: Stage, luck: Luck) {
  const { ledger } = stage
  const spectator = await stage.arrive('account')
  while (!stage.enough.aborted) {
    await stage.wait(HECKLING_MS)
    const running = ledger.testimonies.filter(({ atStake, last }) => atStake && !last)
    if (running.length === 0) continue
    const { match } = luck.pick(running)
    const testimony = ledger.open(spectator, match)
    spectator.route(match)
    const followed = spectator.follow(match)
    while (!testimony.last) {
      await say(stage, spectator, `gallery:${match}`, luck.oneIn(3))
      await stage.wait(HECKLING_MS)
      const view = await followed.until(() => true)
      if (view.result) testimony.last = view
    }
    followed.close()
  }
}

/** Each line is stored once and heard at most once, and no duelist got at the gallery too early. */
export async function auditChat(stage: Stage, past: Past) {
  const { said, heard, testimonies } = stage.ledger
  const counts = { 'lines stored': 0, 'of them in galleries': 0, 'lines heard': 0 }
  for (const [room, { reader, texts }] of said) {
    const pages = await stage.pages((query) =>
      reader.call('GET /api/chat/:room', { params: { room }, query }),
    )
    const stored = pages.flatMap(({ lines }) => lines.map(({ text }) => text))
    demand(`the lines of ${room}`, stored.sort(), texts.toSorted())
    counts['lines stored'] += stored.length
    if (room.startsWith('gallery:')) counts['of them in galleries'] += stored.length
  }

  // One who reconnects to another node may be there before the line is, and rightly hear it again.
  const hearings = heard.flatMap(({ socket, line }) => (line ? `${socket} ${line.id}` : []))
  demand('the lines that a socket heard twice', hearings.length - new Set(hearings).size, 0)
  counts['lines heard'] = hearings.length

  for (const { player, match } of testimonies.filter(({ atStake }) => atStake)) {
    // The server runs by this machine's clock.
    const end = Date.parse(past.get(match)?.endedAt ?? '')
    const leak = heard.find(
      ({ actor, room, at }) => actor === player && room === `gallery:${match}` && !(at >= end),
    )
    if (!leak) continue
    throw new Finding(`${player.name} ${leak.line ? 'heard' : 'read'} the gallery during ${match}`)
  }
  return counts
}
