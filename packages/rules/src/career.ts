import { atLeast, RANK_TITLES, RANKS, type Rank } from './ranks.ts'
import type { Result } from './result.ts'

export type Verdict = 'win' | 'defeat' | 'draw'

export const verdictFor = ({ winner }: Result, side: number | undefined): Verdict =>
  winner === null ? 'draw' : winner === side ? 'win' : 'defeat'

/** A draw is half a win. */
export const VERDICT_SCORES: Record<Verdict, number> = { win: 1, draw: 0.5, defeat: 0 }

/** A duelist's results, from which their rank follows. */
export interface Career {
  wins: number
  defeats: number
  draws: number
  /** The last `RECENT_DUELS` verdicts, oldest first. */
  recent: readonly Verdict[]
}

/** The article counts the whole record. The public ladder, by a house ruling, counts recent duels. */
export type Period = 'recent' | 'whole'

export const WINS_FOR_SKILLED = 5
export const WINS_PER_DEFEAT = { expert: 2, master: 3, 'grand-master': 4 } as const
export const RECENT_DUELS = 20
/** Or one newcomer in nine would be a Grand Master after six duels. */
export const FEWEST_DEFEATS_COUNTED = 4

/** With fewer rated duels a rating says little, so its owner is listed after the rest. */
export const PLACING_DUELS = 5

export const duelsIn = ({ wins, defeats, draws }: Omit<Career, 'recent'>) => wins + defeats + draws

export const DIPLOMAS = {
  skilled: 'Spellcraft License',
  expert: 'Bachelor',
  master: 'Master',
  'grand-master': 'PhD',
} as const

export const NEW_CAREER: Career = { wins: 0, defeats: 0, draws: 0, recent: [] }

export const afterDuel = (career: Career, verdict: Verdict): Career => ({
  wins: career.wins + Number(verdict === 'win'),
  defeats: career.defeats + Number(verdict === 'defeat'),
  draws: career.draws + Number(verdict === 'draw'),
  recent: [...career.recent, verdict].slice(-RECENT_DUELS),
})

export const higherRank = (one: Rank, other: Rank) => (atLeast(one, other) ? one : other)

function counted(career: Career, period: Period) {
  if (period === 'whole') return career
  const count = (verdict: Verdict) => career.recent.filter((each) => each === verdict).length
  return { wins: count('win'), defeats: Math.max(count('defeat'), FEWEST_DEFEATS_COUNTED) }
}

/** A diploma gives its rank whatever the record, which can still earn a higher one. */
export function rankOf(career: Career, diploma: Rank | null, period: Period): Rank {
  if (career.wins < WINS_FOR_SKILLED) return diploma ?? 'basic'
  const { wins, defeats } = counted(career, period)
  const earned = (['grand-master', 'master', 'expert'] as const).find(
    (rank) => wins >= WINS_PER_DEFEAT[rank] * defeats,
  )
  return higherRank(earned ?? 'skilled', diploma ?? 'basic')
}

/** What `rankOf` asks of a record, in words. */
export function requirementOf(rank: Rank, period: Period) {
  if (rank === 'basic') return 'Where everyone starts'
  if (rank === 'skilled') return `${WINS_FOR_SKILLED} rated wins`
  const ratio = WINS_PER_DEFEAT[rank]
  const least =
    period === 'whole'
      ? `${WINS_FOR_SKILLED} rated wins`
      : `${ratio * FEWEST_DEFEATS_COUNTED} wins in the last ${RECENT_DUELS} duels`
  return `At least ${least}, and ${ratio} for each defeat`
}

interface Progress {
  next: Rank
  /** In a row, from now. */
  wins: number
  text: string
}

/** The way to the next promotion, or null from the top. */
export function progressOf(career: Career, diploma: Rank | null, period: Period) {
  const rank = rankOf(career, diploma, period)
  if (rank === RANKS.at(-1)) return null
  for (let wins = 1, ahead = career; ; wins++) {
    ahead = afterDuel(ahead, 'win')
    const next = rankOf(ahead, diploma, period)
    if (next === rank) continue
    const text = `${wins} more ${wins === 1 ? 'win' : 'wins'} to ${RANK_TITLES[next]}`
    return { next, wins, text } satisfies Progress
  }
}
