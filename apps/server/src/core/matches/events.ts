import type { Emoted } from '@wandplay/protocol'
import { REFEREE } from '@wandplay/rules'
import {
  type Judgement,
  judgeAnswer,
  judgeCallOff,
  judgeMove,
  judgeResignation,
  type Match,
} from '@wandplay/rules/match'
import { newSecret } from '../../platform/runtime/ids.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Handlers } from '../../platform/sockets/answer.ts'
import type { ClientSocket } from '../../platform/sockets/socket-server.ts'
import { blockersOf } from '../players/blocks.ts'
import { required } from '../players/identity.ts'
import type { MatchesAnd } from './live-matches.ts'
import type { OriginOf } from './origin.ts'
import { seatOf } from './view.ts'
import { type WatchParts, watch } from './watching.ts'

export function matchEvents(
  parts: WatchParts & MatchesAnd<'db' | 'limits' | 'time' | 'holdings'> & { originOf: OriginOf },
): Handlers {
  const { db, matches, audience, limits, originOf, time, holdings } = parts

  const emoteHere = async (
    match: string,
    { by, ...emoted }: Omit<Emoted, 'match'> & { by: string },
  ) => audience.sendEmote({ match, ...emoted }, await blockersOf(db, by))
  const emoteElsewhere = holdings.channel('emote', emoteHere)

  function submit(socket: ClientSocket, id: string, judge: (m: Match, by: string) => Judgement) {
    const player = required(socket.data.player)
    return matches.use(id, (live) => live.submit((match) => judge(match, player.id)))
  }

  return {
    time: async () => ({ time: time.now() }),

    watch: async (socket, { match, hidden }) => ({
      view: await watch(parts, socket, match, hidden),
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
      const emoted = { seat, emote, by: player.id }
      emoteElsewhere(match, emoted)
      await emoteHere(match, emoted)
    },
  }
}
