import { REFEREE } from '@wandplay/rules'
import {
  type Judgement,
  judgeAnswer,
  judgeCallOff,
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
import type { OriginOf } from './origin.ts'
import { seatOf } from './view.ts'

export function matchEvents({
  db,
  matches,
  audience,
  settings,
  limits,
  originOf,
  time,
}: MatchesAnd<'db' | 'settings' | 'limits' | 'time'> & {
  audience: Audience
  originOf: OriginOf
}): Handlers {
  function submit(socket: ClientSocket, id: string, judge: (m: Match, by: string) => Judgement) {
    const player = required(socket.data.player)
    return matches.use(id, (live) => live.submit((match) => judge(match, player.id)))
  }

  return {
    time: async () => ({ time: time.now() }),

    watch: (socket, { match, hidden }) =>
      matches.use(match, async (live) => {
        const mayWatch = () => !settings.WANDPLAY_RATE_LIMITS || audience.hasRoomFor(socket, match)
        // A turn of its own, so that the view has the clock which this arrival may start.
        const arriving = live.inTurn(() =>
          audience.presence.set(socket, match, !hidden && mayWatch()),
        )
        // Joining and viewing happen in one turn, so no event falls between them.
        const viewing = live.readWhole(socket.data.asker, () => {
          if (!mayWatch()) {
            const message = `A socket can watch ${MATCHES_A_SOCKET} matches. Unwatch one first.`
            throw new Refusal('limit.watching', message)
          }
          audience.admit(socket, live)
          const base = linkBase(socket.handshake.headers, settings)
          return audience.viewFor(live, socket.data.player, base)
        })
        try {
          return { view: (await Promise.all([viewing, arriving]))[0] }
        } finally {
          if (!audience.follows(socket, match)) audience.presence.set(socket, match, false)
        }
      }),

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

    abort(socket, { match: id }) {
      const { id: by } = required(socket.data.player)
      return matches.end(
        id,
        (match, { origin }) => (originOf(origin).callOff ?? judgeCallOff)(match, by),
        by,
      )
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
