import {
  afterPlay,
  bySeat,
  type Duel,
  type Duelist,
  damageOf,
  declare,
  KINDS,
  type Kind,
  movesOf,
  other,
  type Pick,
  PRESTIGE_TO_WIN,
  type Seat,
  wizardly,
} from '@wandplay/rules/wizardly'
import type { Dilemma } from './dilemma.ts'
import { expected, forSeat, outcomesIn, scoreOf } from './outcomes.ts'
import { MatrixGame } from './solver/matrix-game.ts'

// For rules that are not solved: one round is played out in full, and what follows is estimated.

/** What a duty costs its bearer, in hits. */
const BURDENS = { recover: 1, defence: 0.4, attack: 0.3 }
const HITS_AN_INITIATIVE = 0.08
/** About how far off, in hits, each missing point of Prestige puts a victory by it or a disgrace. */
const HITS_A_PRESTIGE = 1.8
const ROUNDS_A_HIT = 2

const logistic = (edge: number) => 1 / (1 + Math.exp(-edge))

/** How many hits' worth this seat is from winning, by all the ways that it might. */
function distanceOf({ rules, duelists }: Duel, seat: Seat) {
  const [self, foe] = [duelists[seat], duelists[other(seat)]]
  const ways = [
    Math.ceil((foe.hp - foe.damage) / damageOf('flick', self)),
    (PRESTIGE_TO_WIN - self.prestige) * HITS_A_PRESTIGE,
    rules.disgrace ? Math.max(1, PRESTIGE_TO_WIN + foe.prestige) * HITS_A_PRESTIGE : Infinity,
  ]
  // The nearest way counts most, but not alone.
  return ways.reduce((total, hits) => total + hits ** -4, 0) ** (-1 / 4)
}

const handicapOf = ({ duty, initiative }: Duelist) =>
  (duty ? BURDENS[duty] : 0) - initiative * HITS_AN_INITIATIVE

/** A rough chance for seat 0. */
function estimate(duel: Duel): number {
  const { rules, duelists, roundsPlayed, result } = duel
  if (result) return scoreOf(result)
  const [first, second] = bySeat((seat) => distanceOf(duel, seat))
  const edge = second - first + handicapOf(duelists[1]) - handicapOf(duelists[0])
  const fought = logistic(edge / Math.sqrt(first + second))

  // At a table, rounds that were taken back are counted as played.
  const left = Math.max(1, (rules.roundLimit ?? Infinity) - roundsPlayed)
  const limitDecides = Math.max(0, 1 - left / (Math.min(first, second) * ROUNDS_A_HIT))
  const lead = duelists[0].prestige - duelists[1].prestige + fought - 0.5
  return fought + limitDecides * (logistic(lead / Math.sqrt(left)) - fought)
}

/** What a seat may pick without a fumble. */
export function soundPicks(duel: Duel, seat: Seat): Pick[] {
  return wizardly.choices(duel, seat).filter((pick) => {
    let duelist = duel.duelists[seat]
    return movesOf(pick).every((move) => {
      const play = declare(duel.rules, duelist, move)
      duelist = afterPlay(duelist, play)
      return !play.fumble
    })
  })
}

/** `foreseen` is what a Grand Master has learned of the opponent's first move. */
export function search(duel: Duel, seat: Seat, foreseen?: Kind): Dilemma {
  const picks = soundPicks(duel, seat)
  const fits = (reply: Pick) => !foreseen || KINDS[movesOf(reply)[0]] === foreseen
  const sound = soundPicks(duel, other(seat)).filter(fits)
  const replies = sound.length > 0 ? sound : wizardly.choices(duel, other(seat)).filter(fits)

  const outcomesOf = outcomesIn(duel)
  const payoffs = Float64Array.from(
    picks.flatMap((pick) =>
      replies.map((reply) => {
        const outcomes = outcomesOf(bySeat((each) => (each === seat ? pick : reply)))
        return forSeat(seat, expected(outcomes, estimate))
      }),
    ),
  )
  const game = new MatrixGame(picks.length, replies.length)
  const worth = game.solve(payoffs)
  const [mix, replyMix] = game.mixes()
  return { picks, replies, payoffs, mix, replyMix, worth }
}
