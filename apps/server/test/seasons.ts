import { expect } from 'vitest'
import { appoint } from '../src/features/admin/acts.ts'
import { CLOSING_MS } from '../src/features/seasons/closing.ts'
import { DAY_MS } from '../src/platform/runtime/time.ts'
import { duelists } from './duelists.ts'

/** An administrator and their seasons, on a test server. */
export function organising(server) {
  const { account, pair, finish } = duelists(server)
  const inDays = (days) => new Date(server.time.now() + days * DAY_MS).toISOString()

  async function administrator(name) {
    const admin = await account(name)
    await appoint(server.db, admin.name, true)
    return admin
  }

  /** It starts now, and lasts for ten days. */
  async function season(admin, terms = {}) {
    const request = { name: 'Season 1', startsAt: inDays(0), endsAt: inDays(10), ...terms }
    const made = await admin.post('/api/admin/seasons', request)
    expect(made.error).toBeUndefined()
    return made
  }

  const read = ({ id }, caller = server.caller()) => caller.get(`/api/seasons/${id}`)
  const passEnd = ({ endsAt }) =>
    server.time.advance(Date.parse(endsAt) + CLOSING_MS - server.time.now())
  /** The queue takes a while to pair those whose ratings are far apart. */
  const win = async (winner, loser) => finish(await pair(winner, loser, 20_000), winner, loser)

  return { account, inDays, administrator, season, read, passEnd, win }
}
