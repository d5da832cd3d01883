import type { View } from '@wandplay/protocol'
import type { Result } from '@wandplay/rules'
import type { Comer, Entry, Input, Judgement, Match } from '@wandplay/rules/match'
import type { Match as MatchRow, Prisma } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { MatchDetails } from './details.ts'

/** A finished match, and the entry that ended it. */
export interface Ending {
  match: Match & { result: Result }
  last: Entry
}

/** What a feature says about the matches that it makes. */
export interface Origin {
  name: View['origin']
  /** Whether a match is called off, and not lost, when a seat never moves. */
  abortable?: boolean
  /** Whether a clock of seconds first starts when all the players are there at once. */
  waits?: boolean
  /** Whether it ends its matches itself, so that one with no clock is never taken for abandoned. */
  endsItsOwn?: boolean
  /** Whether a player may call a match off. Left out, they may until its clock could run. */
  callOff?(match: Match, player: string): Judgement
  /** What to log when a deadline passes. Left out, the late seats miss the round. */
  timeUp?(match: Match): Input
  /** What it adds to these matches' details, by id. */
  describe?(ids: string[]): Promise<(Partial<MatchDetails> & { id: string })[]>
  /** In the transaction that stores these results. A job that it adds must not use their matches. */
  ended?(tx: Tx, endings: readonly Ending[]): Promise<void>
  /** In the transaction that logs a match's last seats. It stores their rows, or refuses them. */
  reinforced?(tx: Tx, match: Match, comers: readonly Comer[]): Promise<void>
  /**
   * Whether this ending of a rated match changes ratings. Left out, it does. One that was called
   * off, or in which a player never moved, never does.
   */
  counts?(tx: Tx, match: Ending['match']): Promise<boolean>
  /** Refuses a rematch, or gives the way to begin it once all have agreed. */
  rematch(
    tx: Tx,
    last: Omit<MatchRow, 'chronicle'>,
    players: string[],
  ): Promise<() => Promise<string>>
  /** How long after a match's end its rematch can be agreed, if there is a limit. */
  rematchWithinMs?: number
  /** The matches that this player may call off once they are set aside. Left out, those that they sit in. */
  dependsOn?(playerId: string): Prisma.MatchWhereInput
}

export const seatedIn = (playerId: string) => ({ seats: { some: { playerId } } })

export type OriginOf = (name: Origin['name']) => Origin
