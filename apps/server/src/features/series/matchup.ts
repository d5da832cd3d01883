import type { Matchup } from '@wandplay/protocol'
import type { Verdict } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { formOf } from '../ladder/form.ts'
import { resultsOf, TALLY } from '../ladder/results.ts'
import { readBoard } from './boards.ts'

const FORM_DUELS = 5

/** How a series' two duelists stand, and how they have fared against each other. */
export async function readMatchup(
  { db, settings, time }: Needs<'db' | 'settings' | 'time'>,
  id: string,
  round: number,
  board: number,
): Promise<Matchup> {
  const { tournament, one, other } = await readBoard(db, id, round, board)
  const { discipline } = tournament

  async function describe({ seed, playerId }: typeof one, wins: number) {
    const account = await db.account.findUnique({
      where: { playerId },
      include: { ratings: { where: { discipline } } },
    })
    const stored = account?.ratings[0]
    const standing = account && formOf(account, stored, settings, time.now())
    const latest = await db.$queryRaw<{ verdict: Verdict }[]>`
      SELECT verdict FROM (${resultsOf(playerId, discipline, id)}) result
      ORDER BY at DESC LIMIT ${FORM_DUELS}`
    return {
      seed,
      rank: standing?.rank ?? null,
      rating:
        standing && stored ? { points: standing.points, provisional: standing.provisional } : null,
      form: latest.map(({ verdict }) => verdict).reverse(),
      wins,
    }
  }

  const [tally] = await db.$queryRaw<{ wins: number; defeats: number; draws: number }[]>`
    SELECT ${TALLY} FROM (${resultsOf(one.playerId, discipline, id)}) result
    WHERE opponent = ${other.playerId}`
  const { wins = 0, defeats = 0, draws = 0 } = tally ?? {}
  return { duelists: [await describe(one, wins), await describe(other, defeats)], draws }
}
