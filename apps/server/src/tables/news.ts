import { playerRoom } from '../players/sessions.ts'
import type { Services } from '../services.ts'

interface Company {
  id: string
  refereeId: string
  members: readonly { playerId: string }[]
}

/** Says only that a table has changed. Each member then reads what they may see of it. */
export function tellPlayers({ cluster }: Services, table: Company, newcomers: string[] = []) {
  const players = [table.refereeId, ...table.members.map(({ playerId }) => playerId), ...newcomers]
  cluster.everywhere.to(players.map(playerRoom)).emit('table', { table: table.id })
}

export async function tellMembers(services: Services, match: string) {
  const where = { encounters: { some: { id: match } } }
  const table = await services.db.table.findFirst({ where, include: { members: true } })
  if (table) tellPlayers(services, table)
}
