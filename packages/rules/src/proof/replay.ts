import { type Bout, playRound, startBout } from '../bout.ts'
import { recordingDice } from '../dice.ts'
import type { BaseSetup, Discipline } from '../discipline.ts'
import type { PlayedRound } from '../match/match.ts'
import { describeIssue } from '../schema.ts'
import { playScript } from '../script/run.ts'
import { ScriptFault } from '../script/script.ts'
import { diceOf } from './commitments.ts'
import { Flaw, insist, same } from './flaw.ts'
import type { MatchRecord } from './record.ts'

export interface Replay {
  discipline: Discipline
  setup: BaseSetup
  /** For each round, the seats that owed a move once any withdrawals in it were made. */
  owing: number[][]
}

/** Plays a record again, on dice drawn afresh from its seed. Throws a `Flaw`. */
export function replay(discipline: Discipline, record: MatchRecord): Replay {
  const { setup, result } = playItsScript(discipline, record)
  const owing: number[][] = []
  let bout = startBout(discipline, setup)
  for (const played of record.rounds) {
    for (const { round, seat, by } of record.script.withdrawals ?? []) {
      if (round !== played.round) continue
      bout = { ...bout, state: discipline.withdraw(bout.state, [seat], by) }
    }
    owing.push(discipline.lockOrder(bout.state).flat())
    bout = replayRound(discipline, record, bout, played)
  }

  // Only a duel that the rules left open can have been called off.
  const due = result ?? { winner: null, by: 'abort' }
  insist(same(record.result, due), 'the result is not the one that the rounds lead to')
  for (const [seat, given] of record.entropy.entries()) {
    if (!given) continue
    const index = given.round - 1
    const missed = owing[index]?.includes(seat) && record.rounds[index]?.moves[seat] === null
    insist(index <= owing.length && !missed, `the entropy of seat ${seat} came with no move`)
  }
  return { discipline, setup, owing }
}

/** Finds what no script may hold: a bad set-up, a forbidden move, a round after the end. */
function playItsScript(discipline: Discipline, { script, rounds }: MatchRecord) {
  try {
    return playScript(discipline, {
      ...script,
      rounds: rounds.map(({ moves, dice, answers }) => ({
        moves,
        dice: dice.map(({ value }) => value),
        answers: [...answers],
      })),
      withdrawals: [...(script.withdrawals ?? [])],
    })
  } catch (fault) {
    if (!(fault instanceof ScriptFault)) throw fault
    throw new Flaw(describeIssue({ path: ['script', ...fault.path], message: fault.message }))
  }
}

function replayRound(discipline: Discipline, record: MatchRecord, bout: Bout, played: PlayedRound) {
  const where = `round ${played.round}`
  const moves = played.moves.map((move) => (move === null ? null : discipline.move.parse(move)))
  const answers: string[] = []
  for (;;) {
    const { roll, rolls } = recordingDice(diceOf(record, played.round))
    const outcome = playRound(discipline, bout, moves, { roll, answers })
    if ('question' in outcome) {
      const answer = played.answers[answers.length] ?? ''
      insist(outcome.question.options.includes(answer), `${where}: an answer fits no question`)
      answers.push(answer)
      continue
    }
    const scene = discipline.scene(outcome.bout.state)
    insist(same(played.answers, answers), `${where}: an answer fits no question`)
    insist(same(played.dice, rolls), `${where}: the dice are not those that the rules ask for`)
    insist(same(played.events, outcome.events), `${where}: the events do not follow from the rules`)
    insist(same(played.scene, scene), `${where}: the scene does not follow from the rules`)
    return outcome.bout
  }
}
