import type { Ending, Result } from '../result.ts'
import type { Condition } from '../skirmish/condition.ts'
import { type Duelist, other, type Pair, SEATS } from './duel.ts'
import type { Rules } from './setup.ts'
import { PRESTIGE_TO_WIN } from './sheet.ts'

export const DISGRACE_AT = -7

export const isStunned = (duelist: Pick<Duelist, 'damage' | 'hp'> | { condition: Condition }) =>
  'hp' in duelist ? duelist.damage >= duelist.hp : duelist.condition === 'down'

type Victory = (duelist: Duelist, foe: Duelist, rules: Rules) => boolean

/** In the order that they are checked. */
const VICTORIES: [Ending, Victory][] = [
  ['stun', (_, foe) => isStunned(foe)],
  ['prestige', (duelist) => duelist.prestige >= PRESTIGE_TO_WIN],
  [
    'disgrace',
    (duelist, foe, rules) =>
      rules.disgrace && foe.prestige <= DISGRACE_AT && foe.prestige < duelist.prestige,
  ],
]

export function resultAfterExchange(rules: Rules, duelists: Pair<Duelist>): Result | null {
  for (const [by, wins] of VICTORIES) {
    const winner = SEATS.find((seat) => wins(duelists[seat], duelists[other(seat)], rules))
    if (winner !== undefined) return { winner, by }
  }
  return null
}

/** Higher Prestige wins, then the smaller share of one's own HP lost. */
export function resultAtLimit([first, second]: Pair<Duelist>): Result {
  const lead =
    first.prestige - second.prestige || second.damage * first.hp - first.damage * second.hp
  if (lead === 0) return { winner: null, by: 'limit' }
  return { winner: lead > 0 ? 0 : 1, by: 'limit' }
}
