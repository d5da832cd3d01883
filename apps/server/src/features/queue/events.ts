import type { Needs } from '../../core/core.ts'
import { required } from '../../core/players/identity.ts'
import { inBatches } from '../../platform/database/batches.ts'
import { accountRequired, Refusal } from '../../platform/runtime/refusal.ts'
import type { Handlers } from '../../platform/sockets/answer.ts'
import { readDuelists } from '../ladder/duelists.ts'
import { mustWait, waitOf } from './ladder-match.ts'
import type { Queue } from './queue.ts'

export function queueEvents({ sql, time }: Needs<'sql' | 'time'>, queue: Queue): Handlers {
  // A cancel can arrive while its seek is still being checked, and must win.
  const latestWord = new WeakMap<object, object>()
  const accountOf = inBatches(async (players: string[]) => {
    const duelists = await readDuelists(sql, players)
    return players.map((player) => duelists.get(player))
  })

  return {
    async seek(socket, request) {
      const playerId = required(socket.data.player).id
      if (request.player && request.player !== playerId) {
        throw new Refusal(
          'queue.other_player',
          'Someone else has signed in here, so the seek has ended.',
        )
      }
      latestWord.set(socket, request)
      const account = await accountOf(playerId)
      if (!account || account.banned) throw accountRequired('Rated duels need an account.')
      const wait = waitOf(account, time.now())
      if (wait > 0) throw mustWait(wait)
      if (latestWord.get(socket) === request) await queue.join(socket, playerId, request.discipline)
    },

    unseek(socket, request) {
      latestWord.set(socket, request)
      return queue.leave(socket)
    },
  }
}
