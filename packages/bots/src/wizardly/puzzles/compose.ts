import { type Dice, pick, recordingDice } from '@wandplay/rules'
import { roundDice } from '@wandplay/rules/match'
import {
  breaksDuty,
  bySeat,
  type Duel,
  MOVES,
  resolveRound,
  type Seat,
  type Setup,
  wizardly,
} from '@wandplay/rules/wizardly'
import type { Solution } from '../solver/solution.ts'
import { answerTo, LEAST_MARGIN, type PuzzleScript, puzzleOf } from './puzzle.ts'

// Only exact arithmetic and seeded dice, so that every server composes the same puzzle.

/** About as hard as the middle of a good run. */
const DAILY_LEVEL = 7

const ROUNDS = { least: 2, most: 12 }
/** A mix is stated in tenths. */
const PARTS = 10
const MIXES_A_POSITION = 5
/** Some answers are rare or impossible, so after this many positions another is sought. */
const PATIENCE = { daily: 120, run: 500 }

const DAY_MS = 86_400_000

/** The higher the level, the more moves in the mix and the closer the call. */
function demandsOf(level: number) {
  const least = Math.max(LEAST_MARGIN, 0.11 - 0.01 * level)
  return {
    moves: Math.min(5, 2 + Math.floor(level / 5)),
    least,
    most: least + Math.max(0.01, 0.1 - 0.01 * level),
    /** Whether the best answer to the rival's likeliest move must be wrong. */
    deceptive: level > DAILY_LEVEL,
  }
}

const dutiful = ({ duelists }: Duel, seat: Seat) =>
  MOVES.filter((move) => !breaksDuty(duelists[seat].duty, move))

/** A few rounds of careless play, with no fumble. */
function positionOf(setup: Setup, roll: Dice) {
  const length = ROUNDS.least - 1 + roll(ROUNDS.most - ROUNDS.least + 1)
  const rounds: PuzzleScript['rounds'] = []
  let scene = wizardly.start(setup)
  while (rounds.length < length && !scene.result) {
    const moves = bySeat((seat) => pick(dutiful(scene, seat), roll))
    const dice = recordingDice(roll)
    scene = resolveRound(scene, moves, dice.roll).state
    rounds.push({ moves: [...moves], dice: dice.rolls.map(({ value }) => value) })
  }
  return { scene, rounds }
}

/** Every way to share out this many parts among that many moves. */
const sharings = (parts: number, moves: number): number[][] =>
  moves === 1
    ? [[parts]]
    : Array.from({ length: parts + 1 }, (_, own) => own).flatMap((own) =>
        sharings(parts - own, moves - 1).map((rest) => [own, ...rest]),
      )

let everySharing: number[][] | undefined

function mixesOf(...counts: number[]) {
  everySharing ??= sharings(PARTS, MOVES.length)
  return everySharing
    .filter((parts) => counts.includes(parts.filter(Boolean).length))
    .map((parts) => parts.map((part) => part / PARTS))
}

interface Search {
  level: number
  roll: Dice
  patience: number
  /** The mixes to try on the next position. */
  nextMixes(): number[][]
}

function compose(solution: Solution, { level, roll, patience, nextMixes }: Search) {
  const { least, most, deceptive } = demandsOf(level)
  const setup = wizardly.setup.parse({ duelists: [{ name: 'Challenger' }, { name: 'Rival' }] })
  // Chosen first, or a player could do well by always naming the move that is most often best.
  let wanted = pick(MOVES, roll)

  for (let tried = 1; ; tried++) {
    if (tried % patience === 0) wanted = pick(MOVES, roll)
    const { scene, rounds } = positionOf(setup, roll)
    const open = dutiful(scene, 1)
    const mixes = nextMixes().filter((mix) =>
      MOVES.every((move, index) => !mix[index] || open.includes(move)),
    )
    const exact = scene.duelists.every(({ prestige }) => prestige >= solution.board.floor)
    if (scene.result || !exact || mixes.length === 0) continue
    const dilemma = solution.dilemma(scene, 0)
    const obviousTo = (mix: number[]) => {
      const likeliest = mix.map((share) => Number(share === Math.max(...mix)))
      return answerTo(dilemma, likeliest, scene, 0)?.best
    }
    for (const mix of mixes) {
      const answer = answerTo(dilemma, mix, scene, 0)
      if (!answer || answer.margin < least || answer.margin > most) continue
      const { best } = answer
      if (best !== wanted || (deceptive && best === obviousTo(mix))) continue
      const frame = { discipline: 'wizardly', rulesVersion: wizardly.version } as const
      const script = { ...frame, ...setup, rounds }
      return puzzleOf({ script, seat: 0, best, scene, dilemma, mix })
    }
  }
}

/** The one puzzle of a run for this seed and level. The solution is the level duel's. */
export function composePuzzle(solution: Solution, seed: string, level: number) {
  const roll = roundDice(`puzzle ${seed}`, [], level)
  const mixes = mixesOf(demandsOf(level).moves)
  const nextMixes = () => Array.from({ length: MIXES_A_POSITION }, () => pick(mixes, roll))
  return compose(solution, { level, roll, patience: PATIENCE.run, nextMixes })
}

/** Has no factor in common with the number of daily mixes, so it steps through them all. */
const STRIDE = 763

/** The days take turns through 1,980 mixes, five each, so no puzzle can come twice in 396 days. */
export function composeDaily(solution: Solution, day: string) {
  const mixes = mixesOf(3, 4)
  const first = (Date.parse(day) / DAY_MS) * MIXES_A_POSITION
  const own = Array.from(
    { length: MIXES_A_POSITION },
    (_, count) => mixes[((first + count) * STRIDE) % mixes.length] ?? [],
  )
  const roll = roundDice(`daily ${day}`, [], 0)
  return compose(solution, {
    level: DAILY_LEVEL,
    roll,
    patience: PATIENCE.daily,
    nextMixes: () => own,
  })
}
