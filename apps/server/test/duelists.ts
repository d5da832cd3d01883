import { expect, onTestFinished } from 'vitest'
import { readSettings } from '../src/platform/runtime/settings.ts'
import { startServer } from '../src/server.ts'
import { callers } from './caller.ts'
import { keepOnRoster } from './two-nodes.ts'

export const PASSWORD = 'correct horse'

/** Accounts on a test server, and the rated duels between them. */
export function duelists(server) {
  let made = 0

  async function account(name = `Duelist ${++made}`) {
    const session = await server.caller().post('/api/accounts', { name, password: PASSWORD })
    expect(session.error).toBeUndefined()
    return server.caller(session)
  }

  const seek = (player) => player.send('seek', { discipline: 'wizardly' })
  const profile = (player) => server.caller().get(`/api/players/${encodeURIComponent(player.name)}`)

  async function pair(one, other, waitMs = 0) {
    const before = one.heard('matched').length
    expect([await seek(one), await seek(other)]).toEqual([{ ok: true }, { ok: true }])
    if (waitMs > 0) await server.time.advance(waitMs)
    await expect.poll(() => one.heard('matched').length).toBe(before + 1)
    return one.heard('matched').at(-1).match
  }

  /** After this round a duel can no longer be aborted. */
  async function begin(id, ...players) {
    const acks = await Promise.all(players.map((player) => player.move(id, 1, 'dodge')))
    expect(acks).toEqual([{ ok: true }, { ok: true }])
    return id
  }

  async function finish(id, winner, loser) {
    await begin(id, winner, loser)
    expect(await loser.resign(id)).toEqual({ ok: true })
    return id
  }

  const beat = async (winner, loser) => finish(await pair(winner, loser), winner, loser)

  async function rematch(id, one, other) {
    await one.post(`/api/matches/${id}/rematch`)
    return (await other.post(`/api/matches/${id}/rematch`)).rematch.match
  }

  /** Wins this many in a row: the first from the queue, the rest as rematches. */
  async function streak(count, winner, loser) {
    const ids = [await beat(winner, loser)]
    while (ids.length < count) {
      ids.push(await finish(await rematch(ids.at(-1), winner, loser), winner, loser))
    }
    return ids
  }

  async function friendly(host, guest, request = {}) {
    const { id } = await host.post('/api/matches', { discipline: 'wizardly', ...request })
    await guest.post(`/api/matches/${id}/seats`)
    return id
  }

  return { account, seek, profile, pair, begin, finish, beat, rematch, streak, friendly }
}

/** Lets time pass with the notes of a server that stayed up. A plain jump of the clock is a sleep. */
export async function stayUp({ db, time }, ms) {
  const keptAt = new Date(time.now() + ms - 30_000)
  await db.slowClockNote.upsert({ where: { id: 1 }, create: { id: 1, keptAt }, update: { keptAt } })
  await db.tournament.updateMany({ where: { status: 'running' }, data: { keptAt } })
  await time.advance(ms)
}

/** Makes callers of a second server on the same PostgreSQL. The embedded database has only one. */
export async function elsewhere(server) {
  if (!server.env.DATABASE_URL) return server.caller
  const settings = readSettings({ PORT: '0', WANDPLAY_LOG: 'silent', ...server.env })
  await keepOnRoster(server)
  const second = await startServer(settings, server.time)
  const { caller, closeAll } = callers(() => second.url)
  onTestFinished(() => {
    closeAll()
    return second.close()
  })
  return caller
}
