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
    return { run: play(read(scriptSchema, input, [])) }
  } catch (fault) {
    if (fault instanceof ScriptFault) return { fault }
    throw fault
  }
}

function play(script: Script): ScriptRun {
  const discipline = disciplineById(script.discipline)
  const setup = read(discipline.setup, { rules: script.rules, duelists: script.duelists }, [])
  const rounds: ScriptRun['rounds'] = []
  const lastRound = script.rounds.length + 1
  const stray = script.withdrawals.findIndex(({ round }) => round > lastRound)
  if (stray >= 0) {
    throw new ScriptFault(['withdrawals', stray], `the duel never gets past round ${lastRound}`)
  }

  let bout = withdrawBefore(1, script, discipline, startBout(discipline, setup))
  for (const [index, round] of script.rounds.entries()) {
    const path = ['rounds', index]
    const ended = discipline.result(bout.state)
    if (ended) {
      throw new ScriptFault(path, `the duel had already ended by ${ended.by}; remove this round`)
    }
    const played = playScripted(discipline, bout, round, path)
    rounds.push({ state: played.bout.state, events: played.events })
    bout = withdrawBefore(index + 2, script, discipline, played.bout)
  }
  return { discipline, setup, rounds, result: discipline.result(bout.state) }
}

function withdrawBefore(round: number, script: Script, discipline: Discipline, from: Bout): Bout {
  return script.withdrawals.reduce((bout, { round: due, seat, by }, index) => {
    if (due !== round) return bout
    if (discipline.result(bout.state) || !isInPlay(discipline, bout, seat)) {
      throw new ScriptFault(['withdrawals', index], `seat ${seat} is not dueling in round ${round}`)
    }
    return { ...bout, state: discipline.withdraw(bout.state, [seat], by) }
  }, from)
}

function playScripted(discipline: Discipline, bout: Bout, round: ScriptRound, path: Path) {
  const moves = readMoves(discipline, bout, round.moves, [...path, 'moves'])
  const answers: string[] = []
  for (;;) {
    const roll = typedDice(round.dice, [...path, 'dice'])
    const played = playRound(discipline, bout, moves, { roll, answers })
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

function readMoves(discipline: Discipline, bout: Bout, typed: unknown[], path: Path): unknown[] {
  const seats = bout.missed.length
  if (typed.length !== seats) {
    const cause = `expected ${seats} moves, not ${typed.length}; write null for a missed round`
    throw new ScriptFault(path, cause)
  }
  return typed.map((input, seat) => {
    if (input === null) return null
    const move = read(discipline.move, input, [...path, seat])
    const objection = isInPlay(discipline, bout, seat)
      ? discipline.objection(bout.state, seat, move)
      : 'this duelist is out of the duel; write null'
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
