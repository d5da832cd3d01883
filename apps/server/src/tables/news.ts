import { playerRoom } from '../players/sessions.ts'
import type { Services } from '../services.ts'

/** Says only that a table has changed. Each member then reads what they may see of it. */
export async function tellMembers({ db, cluster }: Services, id: string) {
  const table = await db.table.findUniqueOrThrow({ where: { id }, include: { members: true } })
  const players = [table.refereeId, ...table.members.map(({ playerId }) => playerId)]
  cluster.everywhere.to(players.map(playerRoom)).emit('table', { table: id })
}
