import type { MatchRequest, Player } from '@wandplay/protocol'
import type { BaseSetup } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { BY_PLAYER_ID } from '../../core/matches/built-ins.ts'
import { noSuchMatch } from '../../core/matches/store.ts'
import { fromJson } from '../../platform/database/json.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'

/** What its host would ask for, to make again a challenge that was called off. */
export async function renewalOf({ db }: Needs<'db'>, id: string, host: Player) {
  const last = await db.match.findUnique({
    where: { id },
    omit: { chronicle: true },
    include: { seats: { orderBy: { seat: 'asc' } }, invited: { select: { name: true } } },
  })
  if (!last) throw noSuchMatch()
  if (last.origin !== 'friendly' || last.seats[0]?.playerId !== host.id) {
    throw new Refusal('match.not_seated', 'Only the host of a challenge can send it again.')
  }
  if (last.endedBy !== 'abort') {
    throw new Refusal('match.not_over', 'Only a challenge that was called off can be sent again.')
  }
  const { discipline, clock, listed, perks, rated, posted, invited } = last
  const { rules, duelists } = fromJson<BaseSetup>(last.setup)
  const bots = last.seats.filter(({ playerId }) => BY_PLAYER_ID.has(playerId ?? ''))
  const opponent = BY_PLAYER_ID.get(bots[0]?.playerId ?? '')?.id
  return {
    ...{ discipline, rules, duelists, clock, listed, perks, rated, posted },
    ...(invited && { invite: invited.name }),
    ...(opponent && { opponent, bots: bots.map(({ seat }) => seat) }),
  } as MatchRequest
}
