import { expect } from 'vitest'
import { SCHEDULE_MS } from '../src/features/tournaments/scheduler.ts'
import { duelists } from './duelists.ts'

export const duelOf = ({ rounds }, board = 0) => rounds.at(-1)[board].duels.at(-1).match
/** The points of each entrant, by seed. */
export const pointsIn = ({ standings }) =>
  standings.toSorted((one, other) => one.seed - other.seed).map(({ points }) => points)
/** The kind of a player's notice about a duel or a tournament. */
export const toldOf = async (player, subject) =>
  (await player.get('/api/notices')).notices.find(
    ({ match, tournament }) => (match ?? tournament) === subject,
  )?.kind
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

  /** One that has just been started, with accounts for entrants. */
  async function begun(players, terms) {
    const cup = await signedUp(0, terms)
    for (const each of players) await cup.act(each, 'join')
    const started = await cup.act(cup.organiser, 'start')
    expect(started.error).toBeUndefined()
    const seated = started.entrants.map(({ player }) => players.find(({ id }) => id === player.id))
    return { ...cup, started, seated }
  }

  return { account, signedUp, begun }
}
