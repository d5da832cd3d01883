import {
  ACADEMY,
  type AcademyOpponent,
  chancesIn,
  type FoughtDuel,
  setupAgainst,
} from '@wandplay/bots'
import type { Debrief, Player } from '@wandplay/protocol'
import { FLAGSHIP, quote, sameName } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import type { Terms } from '../../core/matches/charter.ts'
import type { Origin } from '../../core/matches/origin.ts'
import { seatOf } from '../../core/matches/view.ts'
import type { Tx } from '../../platform/database/database.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { opponentPlaying, opponentsFor, playerFor } from './progress.ts'

const PUPIL_LOCK = 0x61636164

const notFound = (message: string) => new Refusal('academy.not_found', message)

export function opponentCalled(id: string) {
  const opponent = ACADEMY.find((each) => sameName(each.id, id))
  if (!opponent) throw notFound(`The academy has no opponent called ${quote(id)}.`)
  return opponent
}

/** Unlisted, since a lobby or a profile would give the habits away, and count them as the pupil's. */
const termsAgainst = (opponent: AcademyOpponent): Terms => ({
  discipline: FLAGSHIP,
  setup: FLAGSHIP.setup.parse(setupAgainst(opponent)),
  clock: 'none',
  listed: false,
  perks: false,
  origin: 'academy',
})

interface Sitting {
  pupil: string
  opponent: AcademyOpponent
  hostAddress?: string | undefined
}

/** Gives the pupil's unfinished duel with this opponent, or else stores a new one. */
export async function duelWith(
  { newMatches }: Needs<'newMatches'>,
  tx: Tx,
  { pupil, opponent, hostAddress }: Sitting,
) {
  // Two presses at once make one duel.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${PUPIL_LOCK}::int, hashtext(${pupil}))`
  const opponents = await opponentsFor(tx, pupil)
  const met = opponents.find(({ id }) => id === opponent.id)
  if (met?.status === 'locked') {
    const next = opponents.find(({ status }) => status === 'open')
    throw new Refusal('academy.locked', `Not yet: your next opponent is ${next?.player.name}.`)
  }
  if (met?.match) return met.match
  const players = [pupil, playerFor(opponent).id]
  return newMatches.pair(tx, { terms: termsAgainst(opponent), players, columns: { hostAddress } })
}

/** An ending needs nothing here: progress is read from the finished duels. */
export const academyOrigin = (parts: Needs<'newMatches'>): Origin => ({
  name: 'academy',
  async rematch(tx, _, [pupil = '', player]) {
    const opponent = opponentPlaying(player)
    if (!opponent) throw notFound('That opponent has left the academy.')
    return () => duelWith(parts, tx, { pupil, opponent })
  },
})

export async function debriefOf(
  { db, matches }: Needs<'db' | 'matches'>,
  id: string,
  pupil: Player,
): Promise<Debrief> {
  const match = await matches.read(
    id,
    ({ match, details }) => details.origin === 'academy' && match,
  )
  const opponent = match && opponentPlaying(match.players[1])
  if (!match || !opponent) throw notFound('That is no duel of the academy’s.')
  if (seatOf(match, pupil) === null) {
    throw new Refusal('match.not_seated', 'Only the pupil who fought a duel is debriefed.')
  }
  if (!match.result) {
    throw new Refusal('match.not_over', 'A duel has a debrief once it is over. Ask again then.')
  }
  const opponents = await opponentsFor(db, pupil.id)
  const met = opponents.find((each) => each.id === opponent.id)
  if (!met) throw new Error('An opponent of the academy is missing from its list')
  return {
    opponent: met,
    ...chancesIn(opponent, match as FoughtDuel),
    next: opponents.find(({ status }) => status === 'open') ?? null,
  }
}
