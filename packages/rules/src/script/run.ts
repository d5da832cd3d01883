import type { ZodType } from 'zod'
import { type Bout, firstSeats, isInPlay, playRound, reinforced, startBout } from '../bout.ts'
import { type Dice, type Roll, recordingDice } from '../dice.ts'
import { type BaseSetup, type Discipline, inVersion } from '../discipline.ts'
import { disciplineById } from '../disciplines.ts'
import { toldApart } from '../namesakes.ts'
import type { Result } from '../result.ts'
import { firstIssue, quote } from '../schema.ts'
import { betweenRounds, type RoundStart } from './between-rounds.ts'
import { type Script, ScriptFault, type ScriptRound, scriptSchema } from './script.ts'

interface RunRound {
  state: unknown
  events: unknown[]
  /** The seats that owed a move. */
  owing: number[]
  /** The seats that came in before it. */
  comers: number[]
  /** The dice and answers that the rules asked for, without any spare ones. */
  dice: Roll[]
  answers: string[]
  takesBack?: number
}

export interface ScriptRun {
  discipline: Discipline
  setup: BaseSetup
  /** The state before the first round, and before any reinforcement. */
  opening: unknown
  rounds: RunRound[]
  result: Result | null
}

export const namesIn = ({ duelists }: BaseSetup) =>
  toldApart(duelists.map(({ name }, seat) => name ?? `Seat ${seat}`))

type Path = readonly PropertyKey[]

function read<T>(schema: ZodType<T>, input: unknown, path: Path): T {
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  const issue = firstIssue(parsed.error)
  throw new ScriptFault([...path, ...issue.path], issue.message, issue.keys?.[0])
}

/** Plays a script through, or finds the first thing wrong with it. */
export function runScript(input: unknown): { run: ScriptRun } | { fault: ScriptFault } {
  try {
    const script = read(scriptSchema, input, [])
    const newest = disciplineById(script.discipline)
    const { rulesVersion = newest.version } = script
    const discipline = inVersion(newest, rulesVersion)
    if (discipline) return { run: playScript(discipline, script) }
    const cause = `${newest.title} has no version ${rulesVersion}; the newest here is ${newest.version}`
    throw new ScriptFault(['rulesVersion'], cause)
  } catch (fault) {
    if (fault instanceof ScriptFault) return { fault }
    throw fault
  }
}

/** Plays a script whose frame is sound. Throws a `ScriptFault`. */
export function playScript(discipline: Discipline, script: Script): ScriptRun {
  const setup = read(discipline.setup, { rules: script.rules, duelists: script.duelists }, [])
  const rounds: ScriptRun['rounds'] = []
  const before = betweenRounds(discipline, script, setup)
  const earlier: { round: number; bout: Bout }[] = []

  const opening = startBout(discipline, openingSetup(discipline, setup, script))
  let start = before(1, opening)
  for (const [index, round] of script.rounds.entries()) {
    const path = ['rounds', index]
    const played = round.takeBack
      ? takeBack(earlier, round, path)
      : playScripted(discipline, start, round, path)
    const owing = round.takeBack ? [] : discipline.lockOrder(start.bout.state).flat()
    if (!round.takeBack) earlier.push({ round: index + 1, bout: start.bout })
    const { bout: left, ...shown } = played
    // A take-back sends no reinforcement away.
    const bout = reinforced(discipline, left, setup, start.bout.missed.length)
    const comers = script.reinforcements.flatMap((late) =>
      late.round === index + 1 ? late.seat : [],
    )
    rounds.push({ state: bout.state, owing, comers, ...shown })
    start = before(index + 2, bout)
  }
  const result = discipline.result(start.bout.state)
  return { discipline, setup, opening: opening.state, rounds, result }
}

function openingSetup(discipline: Discipline, setup: BaseSetup, { reinforcements }: Script) {
  if (reinforcements.length === 0) return setup
  const fault = (cause: string) => new ScriptFault(['reinforcements'], cause)
  if (!discipline.reinforce) throw fault(`${discipline.title} is one against one`)
  const count = Math.max(0, setup.duelists.length - reinforcements.length)
  if (new Set(discipline.sides(setup).slice(0, count)).size < 2) {
    throw fault('they are the last of the duelists, and two sides must be there without them')
  }
  return firstSeats(discipline, setup, count)
}

function takeBack(earlier: { round: number; bout: Bout }[], round: ScriptRound, path: Path) {
  const last = earlier.pop()
  if (round.moves) throw new ScriptFault(path, 'a take-back has no moves')
  if (!last) throw new ScriptFault(path, 'no round is left to take back')
  return { bout: last.bout, takesBack: last.round, events: [], dice: [], answers: [] }
}

function playScripted(discipline: Discipline, start: RoundStart, round: ScriptRound, path: Path) {
  const ended = discipline.result(start.bout.state)
  if (ended) {
    throw new ScriptFault(path, `the duel had already ended by ${ended.by}; remove this round`)
  }
  if (!round.moves) {
    throw new ScriptFault([...path, 'moves'], 'expected a list with one move for each duelist')
  }
  const moves = readMoves(discipline, start, round.moves, [...path, 'moves'])
  const answers: string[] = []
  for (;;) {
    const { roll, rolls } = recordingDice(typedDice(round.dice, [...path, 'dice']))
    const played = playRound(discipline, start.bout, moves, { roll, answers })
    if (!('question' in played)) return { ...played, dice: rolls, answers }
    const { prompt, options } = played.question
    const typed = round.answers[answers.length]?.trim().toLowerCase()
    const answer = options.find((option) => option.toLowerCase() === typed)
    if (answer === undefined) {
      const cause = `${prompt} Answer with one of ${options.join(', ')}, not ${quote(typed)}`
      throw new ScriptFault([...path, 'answers', answers.length], cause)
    }
    answers.push(answer)
  }
}

function readMoves(discipline: Discipline, start: RoundStart, typed: unknown[], path: Path) {
  const { bout, bouts } = start
  const seats = bout.missed.length
  if (typed.length !== seats) {
    const cause = `expected ${seats} moves, not ${typed.length}; write null for a missed round`
    throw new ScriptFault(path, cause)
  }
  return typed.map((input, seat) => {
    if (input === null) return null
    const move = read(discipline.move, input, [...path, seat])
    if (!isInPlay(discipline, bout, seat)) {
      throw new ScriptFault([...path, seat], 'this duelist is out of the duel; write null')
    }
    const objections = bouts
      .filter(({ missed }) => seat < missed.length)
      .map(({ state }) => discipline.objection(state, seat, move))
    const objection = objections.includes(null) ? null : objections.at(-1)
    if (objection) throw new ScriptFault([...path, seat], objection)
    return move
  })
}

function typedDice(values: readonly number[], path: Path): Dice {
  let thrown = 0
  return (sides) => {
    const value = values[thrown]
    if (value === undefined) {
      throw new ScriptFault(path, `too few dice; ${thrown} given, and another d${sides} is needed`)
    }
    if (value < 1 || value > sides) {
      throw new ScriptFault([...path, thrown], `a d${sides} cannot show ${value}`)
    }
    thrown++
    return value
  }
}
