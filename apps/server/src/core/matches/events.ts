import { REFEREE } from '@wandplay/rules'
import {
  type Judgement,
  judgeAnswer,
  judgeMove,
  judgeResignation,
  type Match,
} from '@wandplay/rules/match'
import { linkBase } from '../../platform/http/origin.ts'
import { newSecret } from '../../platform/runtime/ids.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Handlers } from '../../platform/sockets/answer.ts'
import type { ClientSocket } from '../../platform/sockets/socket-server.ts'
import { blockersOf } from '../players/blocks.ts'
import { required } from '../players/identity.ts'
import type { Audience } from './audience.ts'
import { MATCHES_A_SOCKET } from './audience.ts'
import type { MatchesAnd } from './live-matches.ts'
import { seatOf } from './view.ts'

export function matchEvents({
  db,
  matches,
  audience,
  settings,
  limits,
}: MatchesAnd<'db' | 'settings' | 'limits'> & { audience: Audience }): Handlers {
  function submit(socket: ClientSocket, id: string, judge: (m: Match, by: string) => Judgement) {
    const player = required(socket.data.player)
    return matches.use(id, (live) => live.submit((match) => judge(match, player.id)))
  }

  return {
    // Joining and viewing happen in one turn, so no event falls between them.
    watch: (socket, { match, hidden }) =>
      matches.use(match, (live) =>
        live.readWhole(socket.data.asker, () => {
          if (settings.WANDPLAY_RATE_LIMITS && !audience.hasRoomFor(socket, match)) {
            const message = `A socket can watch ${MATCHES_A_SOCKET} matches. Unwatch one first.`
            throw new Refusal('limit.watching', message)
          }
          audience.admit(socket, live.match)
          audience.presence.set(socket, match, !hidden)
          const base = linkBase(socket.handshake.headers, settings)
          return { view: audience.viewFor(live, socket.data.player, base) }
        }),
      ),

    // These two in turn too, or they could overtake a `watch` sent just before.
    look: (socket, { match, hidden }) =>
      matches.use(match, (live) =>
        live.inTurn(() =>
          audience.presence.set(socket, match, !hidden && audience.follows(socket, match)),
        ),
      ),

    unwatch: (socket, { match }) =>
      matches.use(match, (live) => live.inTurn(() => audience.dismiss(socket, match))),

    move: (socket, { match: id, seat, round, move, entropy }) =>
      submit(socket, id, (match, by) =>
        judgeMove(match, by, { seat, round, move, entropy, salt: newSecret(16) }),
      ),

    answer: (socket, { match: id, ...request }) =>
      submit(socket, id, (match, by) => judgeAnswer(match, by, request)),

    resign(socket, { match: id }) {
      const { id: by } = required(socket.data.player)
      const resign = (match: Match) => judgeResignation(match, by)
      return matches.end(id, resign, by)
    },

    async emote(socket, { match, emote }) {
      const player = required(socket.data.player)
      const seat = await matches.read(match, (live) => seatOf(live.match, player))
      if (seat === null || seat === REFEREE)
        throw new Refusal('match.not_seated', 'Only duelists can emote.')
      await limits.spend('emotes', player.id)
      audience.sendEmote({ match, seat, emote }, await blockersOf(db, player.id))
    },
  }
}
