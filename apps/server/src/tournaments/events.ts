import type { Handlers } from '../sockets/answer.ts'
import { tournamentRoom } from './director.ts'

/** A socket hears of changes to one tournament at a time. */
export const tournamentEvents: Pick<Handlers, 'attend'> = {
  async attend(socket, { tournament }) {
    for (const room of [...socket.rooms])
      if (room.startsWith(tournamentRoom(''))) socket.leave(room)
    if (tournament !== null && socket.connected) socket.join(tournamentRoom(tournament))
  },
}
