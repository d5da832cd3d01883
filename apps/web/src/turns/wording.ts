import type { MatchSummary } from '@wandplay/protocol'
import { billing } from '../match/seats.ts'

export type Turn = Pick<MatchSummary, 'id' | 'round' | 'seats' | 'tournament'>

export const headlineOf = ({ round }: Turn) =>
  round === 1 ? 'Your duel has begun' : 'It is your move'

export const playbillOf = (turn: Turn) =>
  [turn.tournament?.name, billing(turn)].filter(Boolean).join(' · ')
