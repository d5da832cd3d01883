import type { Player } from '@wandplay/protocol'
import { judgeReseat } from '@wandplay/rules/match'
import type { NewMatches } from './create.ts'
import type { LiveMatch } from './live-match.ts'
import type { MatchesAnd } from './live-matches.ts'
import type { SeatHolder } from './seat-holders.ts'

// A kit counts as it stands when the duel begins, and not as it stood when its owner sat down.

/** Seats this player anew in an open challenge, with what they have packed now. */
export const reseat = (live: LiveMatch, player: Player, holder: SeatHolder) =>
  live.submit((match) => judgeReseat(match, player.id, holder.entrant), { ...holder, player })

export const seatTermsOf = ({ match, details }: LiveMatch) => ({
  discipline: match.charter.discipline,
  rated: match.charter.rated,
  perks: details.perks,
})

/** Brings a player's open challenges up to date, so that a guest sees what they will face. */
export async function repack(
  { db, matches, newMatches }: MatchesAnd<'db'> & { newMatches: NewMatches },
  player: Player,
  discipline: string,
) {
  const seats = await db.seat.findMany({
    where: { playerId: player.id, shownAt: null, match: { status: 'open', discipline } },
    select: { matchId: true },
  })
  await matches.forEach(
    seats.map(({ matchId }) => matchId),
    (id) =>
      matches.use(id, async (live) => {
        const [holder] = await newMatches.seatHolders(db, seatTermsOf(live), [player])
        if (holder) await reseat(live, player, holder)
      }),
  )
}
