import type { Stakes } from '@wandplay/protocol'
import type { Tx } from '../../platform/database/database.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Terms } from './charter.ts'
import type { Ending } from './origin.ts'

export interface RatedDuel {
  id: string
  players: readonly string[]
  /** Whether a clock of seconds starts now, so that it must `occupy` its players too. */
  timed: boolean
}

/** What keeps ratings, for a match of any origin whose terms are `rated`. */
export interface Rater {
  /** Refuses terms that are not level. */
  assertLevel(terms: Pick<Terms, 'discipline' | 'setup' | 'perks'>): void
  /**
   * Refuses players who cannot have these duels, which share none, and locks their accounts. Gives for each
   * how many more between its players would count today after it, or null if it will not.
   */
  admit(tx: Tx, duels: readonly RatedDuel[]): Promise<(number | null)[]>
  /** In the transaction that starts a clock of seconds. It throws `Busy` if one is running already. */
  occupy(tx: Tx, matchId: string, players: readonly string[]): Promise<void>
  /** Tells a player that the other has come to a duel which takes no move without them. */
  summon(matchId: string, player: string): Promise<void>
  /** In the transaction that stores these results, of which `counted` change ratings. */
  ended(tx: Tx, endings: readonly Ending[], counted: readonly Ending[]): Promise<void>
  /** A match cannot go on, for a fault in the server. */
  setAside(matchId: string): Promise<unknown>
  /** What a finished match did to ratings. */
  outcome(matchId: string, ratedLeft: number): Promise<Stakes>
}

/** These players are in another rated duel whose clock of seconds is running. */
export class Busy extends Refusal {
  constructor(readonly players: readonly string[]) {
    super('queue.busy', 'One of you is in another rated duel, or has left.')
  }
}
