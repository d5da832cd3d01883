import type { Discipline } from '../discipline.ts'
import { describeIssue, firstIssue } from '../schema.ts'
import { playScript } from '../script/run.ts'
import { ScriptFault, scriptFrame } from '../script/script.ts'
import { ensure, Flaw, same } from './flaw.ts'
import type { MatchRecord } from './record.ts'

export interface Replay {
  discipline: Discipline
  sides: readonly number[]
  /** Null for a record that does not have the whole set-up. */
  opening: { scene: unknown } | null
  /** For each round, the seats that owed a move once any withdrawals in it were made. */
  owing: number[][]
}

/** Kits are secret, so a duel in which no round was played is recorded with its host's terms alone. */
export const withholdsKits = ({ kit }: Discipline, rounds: readonly unknown[]) =>
  kit !== undefined && rounds.length === 0

/** Plays a record again, on dice that `checkCommitments` has held to its seed. Throws a `Flaw`. */
export function replay(discipline: Discipline, record: MatchRecord): Replay {
  if (record.table?.partial) {
    const owing = record.rounds.map(({ seals }) =>
      seals.flatMap((seal, seat) => (seal ? seat : [])),
    )
    return { discipline, sides: record.table.sides, opening: null, owing }
  }

  const { setup, opening: start, rounds, result } = playItsScript(discipline, record)
  for (const [index, due] of rounds.entries()) {
    const played = record.rounds[index]
    const where = `round ${index + 1}`
    const dice = played?.dice.map(({ sides, value }) => ({ sides, value }))
    const scene = discipline.scene(due.state)
    ensure(played?.takesBack === due.takesBack, `${where}: it takes back another round`)
    ensure(same(played?.answers, due.answers), `${where}: an answer fits no question`)
    ensure(same(dice, due.dice), `${where}: the dice are not those that the rules ask for`)
    ensure(same(played?.events, due.events), `${where}: the events do not follow from the rules`)
    ensure(same(played?.scene, scene), `${where}: the scene does not follow from the rules`)
  }

  // A duel can be called off while the rules leave it open, or while it waits on its game master.
  const [calledOff, adjourned] = ['abort', 'adjourned'].map((by) => ({ winner: null, by }))
  // A deadline can give an open duel to either side, or to neither.
  const awarded = [null, ...discipline.sides(setup)].map((winner) => ({ winner, by: 'deadline' }))
  const alone = result ? [result] : [calledOff, ...awarded]
  const due = record.table ? [result ?? adjourned, calledOff] : alone
  ensure(
    due.some((possible) => same(record.result, possible)),
    'the result is not the one that the rounds lead to',
  )
  const owing = rounds.map((round) => round.owing)
  for (const [seat, given] of record.entropy.entries()) {
    if (!given) continue
    const index = given.round - 1
    const missed = owing[index]?.includes(seat) && record.rounds[index]?.moves[seat] === null
    ensure(index <= owing.length && !missed, `the entropy of seat ${seat} came with no move`)
  }
  const opening = withholdsKits(discipline, rounds) ? null : { scene: discipline.scene(start) }
  return { discipline, sides: discipline.sides(setup), opening, owing }
}

/** Finds what no script may hold: a bad set-up, a forbidden move, a round after the end. */
function playItsScript(discipline: Discipline, { script }: MatchRecord) {
  const flaw = ({ path, message }: { path: readonly PropertyKey[]; message: string }) =>
    new Flaw(describeIssue({ path: ['script', ...path], message }))
  const { discipline: _, ...frame } = script
  const parsed = scriptFrame.safeParse(frame)
  if (!parsed.success) throw flaw(firstIssue(parsed.error))
  try {
    return playScript(discipline, parsed.data)
  } catch (fault) {
    throw fault instanceof ScriptFault ? flaw(fault) : fault
  }
}
