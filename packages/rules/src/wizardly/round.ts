import type { Dice } from '../dice.ts'
import { bySeat, type Duel, type Duelist, type Pair, type Seat } from './duel.ts'
import { resultAfterExchange, resultAtLimit } from './endings.ts'
import { type Exchange, resolveExchange } from './exchange.ts'
import { movesOf, type Pick } from './moves.ts'
import { declare } from './play.ts'

/** A null pick is a missed round. */
export function resolveRound(duel: Duel, picks: Pair<Pick | null>, roll: Dice) {
  const { rules } = duel
  const moves = picks.map((pick) => (pick === null ? [null] : movesOf(pick)))
  const events: Exchange[] = []
  let { duelists, result } = duel

  for (let turn = 0; !result && moves.some((own) => turn < own.length); turn++) {
    const plays = bySeat((seat) => {
      const move = moves[seat]?.[turn]
      return move === undefined ? null : declare(rules, duelists[seat], move)
    })
    const resolved = resolveExchange(duelists, plays, roll)
    duelists = resolved.duelists
    events.push(resolved.exchange)
    result = resultAfterExchange(rules, duelists)
  }

  const roundsPlayed = duel.roundsPlayed + 1
  if (!result && roundsPlayed === rules.roundLimit) result = resultAtLimit(duelists)
  const readied = bySeat((seat) => intoNextRound(duelists[seat], seat, events))
  const state: Duel = { rules, duelists: readied, roundsPlayed, result }
  return { state, events }
}

function intoNextRound(duelist: Duelist, seat: Seat, exchanges: Exchange[]): Duelist {
  const tolls = exchanges.map((exchange) => exchange.tolls[seat])
  return {
    ...duelist,
    initiative: tolls.reduce((sum, toll) => sum + toll.initiative, 0),
    duty: tolls.some((toll) => toll.disarmed) ? 'recover' : duelist.duty,
  }
}
