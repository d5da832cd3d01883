import { judgeDice, judgeRuling, type Match } from '@wandplay/rules/match'
import type { Needs } from '../../core/core.ts'
import { isBuiltInOf } from '../../core/matches/built-ins.ts'
import { required } from '../../core/players/identity.ts'
import { invalid } from '../../platform/runtime/refusal.ts'
import type { Handlers } from '../../platform/sockets/answer.ts'

export function tableEvents({ db, matches }: Needs<'db' | 'matches'>): Handlers {
  async function assertCanPlay(
    { charter, players, setup }: Match,
    tableId: string,
    seat: number,
    player: string,
  ) {
    if (player === charter.referee?.player || isBuiltInOf(charter.discipline.id, player)) return
    if (setup.duelists[seat]?.veiled) {
      throw invalid('An NPC’s sheet is yours alone, so only you or a bot can play it.')
    }
    if ((await db.tableMember.count({ where: { tableId, playerId: player } })) === 0) {
      throw invalid(
        'A seat can go to the game master, a bot, or a player who has joined the table.',
      )
    }
    if (players.some((each, other) => each === player && other !== seat)) {
      throw invalid('That player already has a seat in this encounter.')
    }
  }

  return {
    async rule(socket, { match, ...request }) {
      const { id } = required(socket.data.player)
      const { ruling } = request
      const judge = (played: Match) => judgeRuling(played, id, request)
      if (ruling.type === 'conclude') return matches.end(match, judge, id)
      await matches.use(match, async (live) => {
        const { table } = live.details
        if (ruling.type === 'hand-over' && table?.referee.id === id) {
          await assertCanPlay(live.match, table.id, ruling.seat, ruling.player)
        }
        await live.submit(judge)
      })
    },

    dice(socket, { match, ...request }) {
      const { id } = required(socket.data.player)
      return matches.use(match, (live) => live.submit((match) => judgeDice(match, id, request)))
    },
  }
}
