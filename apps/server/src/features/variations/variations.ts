import type { Player, VariationRequest } from '@wandplay/protocol'
import { counted, disciplineById } from '@wandplay/rules'
import type { Match } from '@wandplay/rules/match'
import type { Needs } from '../../core/core.ts'
import { builtInPlayer } from '../../core/matches/built-ins.ts'
import type { Terms } from '../../core/matches/charter.ts'
import type { Origin } from '../../core/matches/origin.ts'
import { seatOf } from '../../core/matches/view.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'

/** Unlisted, so that a victory from a borrowed lead shows on no profile. */
function termsOf(disciplineId: string, setup: unknown): Terms {
  const discipline = disciplineById(disciplineId)
  return {
    discipline,
    setup: discipline.setup.parse(setup),
    clock: 'none',
    listed: false,
    perks: false,
    origin: 'variation',
  }
}

const refused = (message: string) => new Refusal('match.no_variation', message)

/** Made from a revealed scene alone, so it holds nothing that a spectator has not seen. */
function positionIn({ charter, result, opening, rounds }: Match, after: number) {
  const { id, title, resume } = disciplineById(charter.discipline.id)
  if (!result) throw new Refusal('match.not_over', 'A duel can be played on from once it is over.')
  if (!resume) throw refused(`A duel of ${title} cannot be played on from.`)
  if (charter.referee) throw refused('A game master’s encounter cannot be played on from.')
  if (result.by === 'abort') throw refused('This duel was called off.')
  if (after > rounds.length)
    throw invalid(`after: this duel had ${counted(rounds.length, 'round')}`)
  const setup = resume(rounds[after - 1]?.scene ?? opening)
  if (!setup) throw refused(`Round ${after} decided this duel. Choose an earlier one.`)
  return termsOf(id, setup)
}

/** Seats a player against the Archmage in a position from a finished duel, and gives the new id. */
export async function playOn(
  { outbox, matches, newMatches }: Needs<'outbox' | 'matches' | 'newMatches'>,
  id: string,
  player: Player,
  { after, seat: asked }: VariationRequest,
  hostAddress: string | undefined,
) {
  const match = await matches.read(id, (live) => live.match)
  const terms = positionIn(match, after)
  const seat = asked ?? seatOf(match, player) ?? 0
  if (seat >= match.players.length) throw invalid(`seat: this duel has no seat ${seat}`)
  const archmage = builtInPlayer(terms.discipline.id, 'archmage')
  const players = match.players.map((_, each) => (each === seat ? player : archmage).id)
  const made = await outbox.transaction((tx) =>
    newMatches.pair(tx, { terms, players, columns: { hostAddress } }),
  )
  await matches.begin(made)
  return made
}

/** A rematch starts from the same position. */
export const variationOrigin = ({ newMatches }: Needs<'newMatches'>): Origin => ({
  name: 'variation',
  rematch: async (tx, last, players) => () =>
    newMatches.pair(tx, { terms: termsOf(last.discipline, last.setup), players }),
})
