import type { MatchSummary } from '@wandplay/protocol'
import { duelTitle } from '../../match/seats.ts'

export type Turn = Pick<MatchSummary, 'id' | 'round' | 'seats' | 'tournament'>

export const headlineOf = ({ round }: Turn) =>
  round === 1 ? 'Your duel has begun' : 'It is your move'

export const summaryOf = (turn: Turn) =>
  [turn.tournament?.name, duelTitle(turn)].filter(Boolean).join(' · ')
