import type { Verdict } from '@wandplay/rules'
import type { Standing } from '../../generated/prisma/client.ts'
import { task } from '../../platform/workers/task.ts'
import { afterIdling, afterMeeting, NEW_GLICKO } from '../ladder/glicko.ts'

export type Line = Omit<Standing, 'seasonId' | 'trophy'>

/** The verdict is the player's. */
export interface Meeting {
  playerId: string
  opponentId: string
  verdict: Verdict
  at: Date
}

const OPPOSITE = { win: 'defeat', defeat: 'win', draw: 'draw' } as const
const LIGHT_MEETINGS = 100

function lineAt(table: Map<string, Line>, playerId: string, at: Date): Line {
  const line = table.get(playerId)
  if (!line) return { playerId, ...NEW_GLICKO, wins: 0, defeats: 0, draws: 0, playedAt: at }
  return { ...line, ...afterIdling(line, Number(at) - Number(line.playedAt)), playedAt: at }
}

const after = (own: Line, opponent: Line, verdict: Verdict): Line => ({
  ...own,
  ...afterMeeting(own, opponent, verdict),
  wins: own.wins + Number(verdict === 'win'),
  defeats: own.defeats + Number(verdict === 'defeat'),
  draws: own.draws + Number(verdict === 'draw'),
})

/** These players' lines after these duels, each rated as the lifetime rating is. */
export const rateMeetings = task(
  'season',
  ({ lines, meetings }: { lines: Line[]; meetings: Meeting[] }) => {
    const table = new Map(lines.map((line) => [line.playerId, line]))
    for (const { playerId, opponentId, verdict, at } of meetings) {
      const [one, other] = [lineAt(table, playerId, at), lineAt(table, opponentId, at)]
      table.set(playerId, after(one, other, verdict))
      table.set(opponentId, after(other, one, OPPOSITE[verdict]))
    }
    return [...table.values()]
  },
  ({ meetings }) => meetings.length <= LIGHT_MEETINGS,
)
