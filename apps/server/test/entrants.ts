import { expect } from 'vitest'
import { SCHEDULE_MS } from '../src/features/tournaments/scheduler.ts'
import { duelists } from './duelists.ts'

export const duelOf = ({ rounds }, board = 0) => rounds.at(-1)[board].duels.at(-1).match
/** In steps, since a timer that is very late is taken for a machine that slept. */
export const THREE_MISSES = [30_000, 30_000, 30_000, SCHEDULE_MS]

/** Tournaments on a test server, and the accounts that run them. */
export function entrants(server, account = duelists(server).account) {
  /** A tournament with guests signed up, who are seeded in that order. */
  async function signedUp(count, terms = {}) {
    const organiser = await account()
    const request = { name: 'Cup', discipline: 'wizardly', format: 'swiss', ...terms }
    const { id, error } = await organiser.post('/api/tournaments', request)
    expect(error).toBeUndefined()
    const act = (who, name, body) => who.post(`/api/tournaments/${id}/${name}`, body)
    const guests = []
    while (guests.length < count) {
      guests.push(await server.guest())
      await act(guests.at(-1), 'join')
    }
    const read = () => organiser.get(`/api/tournaments/${id}`)
    const after = async (...waits) => {
      for (const ms of waits) await server.time.advance(ms)
      return read()
    }
    return { id, organiser, guests, act, read, after }
  }

  return { account, signedUp }
}
