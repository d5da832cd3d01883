import { capitalised, sumOf } from '@wandplay/rules'
import {
  bySeat,
  declare,
  FUMBLED_BECAUSE,
  MOVE_TITLES,
  MOVES,
  type Move,
  resolveRound,
  type Scene,
  type Seat,
} from '@wandplay/rules/wizardly'
import { listOf } from '../habits/words.ts'

const FATES = [
  'wins the duel against',
  'beats',
  'rolls for initiative with',
  'cancels out with',
  'loses to',
  'loses the duel to',
] as const

function fateOf(scene: Scene, seat: Seat, move: Move, reply: Move): (typeof FATES)[number] {
  const moves = bySeat((each) => (each === seat ? move : reply))
  // Only that dice are thrown matters here, and not how they fall.
  let thrown = 0
  const duel = { ...scene, roundsPlayed: 0, result: null }
  const { state, events } = resolveRound(duel, moves, () => (thrown++) ** 2)
  const outcome = events[0]?.outcome
  if (thrown > 0) return 'rolls for initiative with'
  if (state.result)
    return state.result.winner === seat ? 'wins the duel against' : 'loses the duel to'
  if (outcome?.type !== 'success') return 'cancels out with'
  return outcome.seat === seat ? 'beats' : 'loses to'
}

const percent = (share: number) => `${Math.round(share * 100)}%`

/** How a move fares against each part of the rival's mix. */
export function tellWhy(scene: Scene, seat: Seat, move: Move, mix: Record<Move, number>) {
  const { fumble } = declare(scene.rules, scene.duelists[seat], move)
  if (fumble && fumble !== 'missed') return `A fumble: ${FUMBLED_BECAUSE[fumble]}.`
  const parts = FATES.flatMap((fate) => {
    const met = MOVES.filter((reply) => mix[reply] && fateOf(scene, seat, move, reply) === fate)
    const share = percent(sumOf(met.map((reply) => mix[reply])))
    return met.length > 0 ? `${fate} ${listOf(met)} (${share})` : []
  })
  return `${capitalised(parts.join('; '))}.`
}

interface Worth {
  move: Move
  winChance: number
  against: Partial<Record<Move, number>>
}

/** Where the best move gains most on another. */
export function tellLesson(best: Worth, rest: Worth, mix: Record<Move, number>) {
  const chanceOf = ({ against }: Worth, reply: Move) => against[reply] ?? 0
  const gainOn = (reply: Move) => mix[reply] * (chanceOf(best, reply) - chanceOf(rest, reply))
  const reply = MOVES.reduce((one, next) => (gainOn(next) > gainOn(one) ? next : one))
  const [one, other] = [MOVE_TITLES[best.move], MOVE_TITLES[rest.move]]
  const chances = `${percent(chanceOf(best, reply))}, and ${other} ${percent(chanceOf(rest, reply))}`
  const overall = `${one} wins ${percent(best.winChance)} of duels from here, and ${other} ${percent(rest.winChance)}.`
  if (mix[reply] === 1) return overall
  return `${overall} ${one} gains most when the rival plays ${MOVE_TITLES[reply]}: it then wins ${chances}.`
}
