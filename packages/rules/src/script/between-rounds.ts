import { type Bout, isInPlay, reinforced } from '../bout.ts'
import type { BaseSetup, Discipline } from '../discipline.ts'
import { quote } from '../schema.ts'
import { type Script, ScriptFault } from './script.ts'

/** A round about to resolve, after any withdrawals, adjustments and reinforcements in it. */
export interface RoundStart {
  bout: Bout
  /** Every bout in which a move of this round may have been locked. */
  bouts: Bout[]
}

type Change = (bout: Bout) => Bout

const inOrder = (a: { order: number }, b: { order: number }) => a.order - b.order

/** What a script does between its rounds, sorted by round once. */
export function betweenRounds(discipline: Discipline, script: Script, setup: BaseSetup) {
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
      return { ...bout, state: discipline.withdraw(bout.state, [seat], by) }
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
      return { missed, state: discipline.campaign.turnDial(state, seat, key, value) }
    })
  }

  // From here on, an order is a place among the round's withdrawals and adjustments.
  for (const planned of changes.values()) {
    for (const [place, each] of planned.sort(inOrder).entries()) each.order = place
  }
  for (const [index, { round, seat, after }] of script.reinforcements.entries()) {
    const path = ['reinforcements', index]
    plan(path, round, after - 0.5, (bout) => {
      const next = bout.missed.length
      if (seat === next) return reinforced(discipline, bout, setup, seat + 1)
      throw new ScriptFault(path, `the last duelists come in their order, and seat ${next} is next`)
    })
  }

  return (round: number, from: Bout): RoundStart => {
    let bout = from
    const bouts = [bout]
    for (const { change } of changes.get(round)?.sort(inOrder) ?? []) {
      bout = change(bout)
      bouts.push(bout)
    }
    return { bout, bouts }
  }
}
