import type { Chronicle } from '../match/match.ts'
import type { Draw, Series, Verdict } from './draw.ts'

/** A level knockout series goes on for up to this many more duels, until one is won. */
const SUDDEN_DEATH = 3

export const duelsWon = ({ duels }: Pick<Series, 'duels'>, seed: number | null) =>
  duels.filter(({ outcome }) => seed !== null && outcome?.winner === seed && !outcome.unattended)
    .length

/** Who sits where in one of a series' duels, by default the next. They change seats each time. */
export const seatingOf = ({ entrants, duels }: Series, duel = duels.length) =>
  (duel % 2 === 0 ? entrants : entrants.toReversed()).flatMap((seed) => seed ?? [])

/** The seats that lost a duel, or let it lapse, without ever making a move. */
export function noShowsIn({ players, rounds, result }: Chronicle): number[] {
  if (rounds.length === 0 || result?.by === 'resignation') return []
  return [...players.keys()].filter(
    (seat) => seat !== result?.winner && rounds.every(({ moves }) => moves[seat] === null),
  )
}

/** How a series has ended, or null if there is more to play. `gone` have left the tournament. */
export function verdictOn(series: Series, draw: Draw, gone: ReadonlySet<number>): Verdict | null {
  const present = series.entrants.filter((seed) => seed !== null && !gone.has(seed))
  const [first, second] = series.entrants
  if (first === null || second === null) {
    // Everyone in a league rests as often, so a rest scores nothing.
    return { winner: draw.league ? null : (present[0] ?? null), by: 'bye' }
  }
  const last = series.duels.at(-1)?.outcome
  if (last?.overdue) return { winner: last.winner, by: last.unattended ? 'walkover' : 'deadline' }

  // A duel that one of them never came to decides nothing by itself.
  const fought = series.duels.filter(({ outcome }) => outcome && !outcome.unattended).length
  const lead = duelsWon(series, first) - duelsWon(series, second)
  const left = draw.bestOf - fought
  // One who finishes a series and then leaves keeps its result.
  if (Math.abs(lead) > Math.max(0, left)) return { winner: lead > 0 ? first : second, by: 'duels' }
  if (left <= 0 && draw.format !== 'knockout') return { winner: null, by: 'duels' }
  if (present.length < 2) return { winner: present[0] ?? null, by: 'walkover' }
  return left <= -SUDDEN_DEATH ? { winner: Math.min(first, second), by: 'seeding' } : null
}
