import { type Bout, isInPlay } from '../bout.ts'
import type { Discipline } from '../discipline.ts'
import { quote } from '../schema.ts'
import { type Script, ScriptFault } from './script.ts'

/** A round about to resolve, after any withdrawals and adjustments in it. */
export interface RoundStart {
  bout: Bout
  /** Every state in which a move of this round may have been locked. */
  states: unknown[]
}

type Change = (bout: Bout) => unknown

/** What a script does between its rounds, sorted by round once. */
export function betweenRounds(discipline: Discipline, script: Script) {
  const changes = new Map<number, { order: number; change: Change }[]>()
  const plan = (path: PropertyKey[], round: number, order: number, change: Change) => {
    if (round > script.rounds.length + 1) {
      throw new ScriptFault(path, `the duel never gets past round ${script.rounds.length + 1}`)
    }
    changes.set(round, [...(changes.get(round) ?? []), { order, change }])
  }

  for (const [index, { round, seat, by }] of script.withdrawals.entries()) {
    const path = ['withdrawals', index]
    plan(path, round, changes.get(round)?.length ?? 0, (bout) => {
      if (discipline.result(bout.state) || !isInPlay(discipline, bout, seat)) {
        throw new ScriptFault(path, `seat ${seat} is not dueling in round ${round}`)
      }
      return discipline.withdraw(bout.state, [seat], by)
    })
  }

  for (const [index, { round, seat, key, value, after }] of script.adjustments.entries()) {
    const path = ['adjustments', index]
    plan(path, round, after - 0.5, ({ state, missed }) => {
      const open = !discipline.result(state) && seat < missed.length
      const dials = open ? discipline.campaign.dials(state, seat) : []
      const dial = dials.find((each) => each.key === key)
      if (!dial) throw new ScriptFault(path, `seat ${seat} has no ${quote(key)} in round ${round}`)
      if (value < dial.min || value > dial.max) {
        throw new ScriptFault(path, `${key} goes from ${dial.min} to ${dial.max}`)
      }
      return discipline.campaign.turnDial(state, seat, key, value)
    })
  }

  return (round: number, from: Bout): RoundStart => {
    let bout = from
    const states = [bout.state]
    for (const { change } of changes.get(round)?.sort((a, b) => a.order - b.order) ?? []) {
      bout = { missed: bout.missed, state: change(bout) }
      states.push(bout.state)
    }
    return { bout, states }
  }
}
