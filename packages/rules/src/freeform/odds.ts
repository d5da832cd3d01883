import { type Effort, judgeCasting, judgeContest, VERDICTS } from './rolls.ts'

/** In how many ways that many Fudge dice make each total, from the lowest. */
function waysOf(count: number): { total: number; ways: number }[] {
  let row = [1]
  for (let die = 0; die < count; die++) {
    const before = row
    row = [...before, 0, 0].map((ways, at) => ways + (before[at - 1] ?? 0) + (before[at - 2] ?? 0))
  }
  return row.map((ways, at) => ({ total: at - count, ways }))
}

export const THROWS = 81
export const FOUR_DICE = waysOf(4)
// Fudge dice are symmetrical, so four less four falls as eight do.
const SWINGS = waysOf(8)

/** What each total of the dice would make of a casting. */
export const spreadOf = (caster: Effort, difficulty: number) =>
  FOUR_DICE.map((each) => ({ ...each, ...judgeCasting(caster, difficulty, each.total) }))

/** Chances from 0 to 1. The first four add up to 1. */
export function castingOdds(caster: Effort, difficulty: number) {
  const ways = { botched: 0, failed: 0, strained: 0, clean: 0, perfect: 0 }
  for (const each of spreadOf(caster, difficulty)) ways[each.verdict] += each.ways
  return {
    botched: ways.botched / THROWS,
    failed: ways.failed / THROWS,
    strained: ways.strained / THROWS,
    free: (ways.clean + ways.perfect) / THROWS,
    works: (ways.strained + ways.clean + ways.perfect) / THROWS,
    strains: (ways.strained + ways.botched) / THROWS,
  }
}

export function contestOdds(caster: Effort, target: Effort): number {
  const winning = SWINGS.filter(({ total }) => judgeContest(caster, target, total).lands)
  return winning.reduce((sum, { ways }) => sum + ways, 0) / THROWS ** 2
}

/** The chance that a spell both works and overcomes its target, with one Fudge point for both. */
export function landingOdds(caster: Effort, difficulty: number, target: Effort, wild = false) {
  const kept = contestOdds(caster, target)
  const spent = caster.fudge ? contestOdds({ ...caster, fudge: false }, target) : kept
  return spreadOf(caster, difficulty).reduce((sum, { ways, verdict, fudged }) => {
    if (!VERDICTS[verdict].works) return sum
    const overcomes = wild && verdict === 'perfect' ? 1 : fudged ? spent : kept
    return sum + (ways / THROWS) * overcomes
  }, 0)
}
