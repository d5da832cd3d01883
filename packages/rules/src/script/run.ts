import type { ZodType } from 'zod'
import { type Bout, isInPlay, playRound, startBout } from '../bout.ts'
import type { Dice } from '../dice.ts'
import type { BaseSetup, Discipline } from '../discipline.ts'
import { disciplineById } from '../disciplines.ts'
import type { Result } from '../result.ts'
import { firstIssue, quote } from '../schema.ts'
import { type Script, ScriptFault, type ScriptRound, scriptSchema } from './script.ts'

export interface ScriptRun {
  discipline: Discipline
  setup: BaseSetup
  rounds: { state: unknown; events: unknown[] }[]
  result: Result | null
}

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
    return { run: playScript(disciplineById(script.discipline), script) }
  } catch (fault) {
    if (fault instanceof ScriptFault) return { fault }
    throw fault
  }
}

/** Plays a script whose frame is sound. Throws a `ScriptFault`. */
export function playScript(discipline: Discipline, script: Script): ScriptRun {
  const setup = read(discipline.setup, { rules: script.rules, duelists: script.duelists }, [])
  const rounds: ScriptRun['rounds'] = []
  const lastRound = script.rounds.length + 1
  const stray = script.withdrawals.findIndex(({ round }) => round > lastRound)
  if (stray >= 0) {
    throw new ScriptFault(['withdrawals', stray], `the duel never gets past round ${lastRound}`)
  }

  let start = withdrawBefore(1, script, discipline, startBout(discipline, setup))
  for (const [index, round] of script.rounds.entries()) {
    const path = ['rounds', index]
    const ended = discipline.result(start.bout.state)
    if (ended) {
      throw new ScriptFault(path, `the duel had already ended by ${ended.by}; remove this round`)
    }
    const played = playScripted(discipline, start, round, path)
    rounds.push({ state: played.bout.state, events: played.events })
    start = withdrawBefore(index + 2, script, discipline, played.bout)
  }
  return { discipline, setup, rounds, result: discipline.result(start.bout.state) }
}

/** A round about to resolve, after any withdrawals in it. */
interface RoundStart {
  bout: Bout
  /** Every state in which a move of this round may have been locked. */
  states: unknown[]
}

function withdrawBefore(
  round: number,
  script: Script,
  discipline: Discipline,
  from: Bout,
): RoundStart {
  let bout = from
  const states = [bout.state]
  for (const [index, { round: due, seat, by }] of script.withdrawals.entries()) {
    if (due !== round) continue
    if (discipline.result(bout.state) || !isInPlay(discipline, bout, seat)) {
      throw new ScriptFault(['withdrawals', index], `seat ${seat} is not dueling in round ${round}`)
    }
    bout = { missed: bout.missed, state: discipline.withdraw(bout.state, [seat], by) }
    states.push(bout.state)
  }
  return { bout, states }
}

function playScripted(discipline: Discipline, start: RoundStart, round: ScriptRound, path: Path) {
  const moves = readMoves(discipline, start, round.moves, [...path, 'moves'])
  const answers: string[] = []
  for (;;) {
    const roll = typedDice(round.dice, [...path, 'dice'])
    const played = playRound(discipline, start.bout, moves, { roll, answers })
    if (!('question' in played)) return played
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
  const { bout, states } = start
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
    const objections = states.map((state) => discipline.objection(state, seat, move))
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
