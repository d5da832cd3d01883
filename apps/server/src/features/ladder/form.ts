import { rankSchema } from '@wandplay/protocol'
import { type Career, higherRank, NEW_CAREER, rankOf } from '@wandplay/rules'
import type { Rating } from '../../generated/prisma/client.ts'
import type { Settings } from '../../platform/runtime/settings.ts'
import { afterIdling, NEW_GLICKO, PROVISIONAL_ABOVE } from './glicko.ts'

export type Form = ReturnType<typeof formOf>

/** An account's rating and rank in one discipline as of now, with or without a rated duel yet. */
export function formOf(
  account: { diploma: string | null },
  stored: Omit<Rating, 'rung'> | undefined,
  settings: Settings,
  now: number,
) {
  const glicko = stored ? afterIdling(stored, now - stored.playedAt.getTime()) : NEW_GLICKO
  const { wins, defeats, draws, recent } = stored ?? NEW_CAREER
  const career: Career = { wins, defeats, draws, recent }
  const diploma = rankSchema.nullable().parse(account.diploma)
  const rank = rankOf(career, diploma, settings.WANDPLAY_RANK_RECORD)
  return {
    glicko,
    career,
    diploma,
    rank,
    highestRank: higherRank(rank, rankSchema.parse(stored?.highestRank ?? 'basic')),
    points: Math.round(glicko.rating),
    provisional: glicko.deviation > PROVISIONAL_ABOVE,
  }
}
