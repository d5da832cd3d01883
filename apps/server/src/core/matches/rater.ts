import type { Stakes } from '@wandplay/protocol'
import type { Result } from '@wandplay/rules'
import type { Match } from '@wandplay/rules/match'
import type { Tx } from '../../platform/database/database.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Terms } from './charter.ts'

/** What keeps ratings, for a match of any origin whose terms are `rated`. */
export interface Rater {
  /** Refuses terms that are not level. */
  assertLevel(terms: Pick<Terms, 'discipline' | 'setup' | 'perks'>): void
  /**
   * Refuses players who cannot have a rated duel together, and locks their accounts. Gives how many
   * more of their duels would count today after this one, or null if this one will not.
   */
  admit(tx: Tx, matchId: string, players: readonly string[]): Promise<number | null>
  /** In the transaction that starts a clock of seconds. It throws `Busy` if one is running already. */
  occupy(tx: Tx, matchId: string, players: readonly string[]): Promise<void>
  /** Tells a player that the other has come to a duel which takes no move without them. */
  summon(matchId: string, player: string): Promise<void>
  /** In the transaction that stores the result. */
  ended(tx: Tx, match: Match & { result: Result }, at: Date, counts: boolean): Promise<void>
  /** A match cannot go on, for a fault in the server. */
  setAside(matchId: string): Promise<unknown>
  /** What these finished matches did to ratings, by id. */
  outcomes(matches: readonly { id: string; ratedLeft: number }[]): Promise<Map<string, Stakes>>
}

/** These players are in another rated duel whose clock of seconds is running. */
export class Busy extends Refusal {
  constructor(readonly players: readonly string[]) {
    super('queue.busy', 'One of you is in another rated duel, or has left.')
  }
}
