import type { Affinity } from './affinities.ts'
import {
  type Attempt,
  type Company,
  castingBonus,
  damageOf,
  diceCount,
  effectsOf,
  exposureOf,
  healingOf,
  heals,
  shareInvoked,
  targetsOf,
} from './casting.ts'
import { entryOf } from './catalogue.ts'
import type { Caster } from './duel.ts'
import type { Mark } from './marks.ts'
import { invokedBy } from './words.ts'

interface Seen extends Company {
  duelists: readonly (Company['duelists'][number] & { immunities: Affinity[]; marks: Mark[] })[]
}

/** What a spell should do, by all that its caster knows. Guards are not known until the reveal. */
export function oddsOf(
  company: Seen,
  seat: number,
  caster: Caster,
  attempt: Attempt & { is: 'spell' },
) {
  const { spell, wand, target } = attempt
  const { harmless } = entryOf(spell)
  const targets = targetsOf(company, seat, spell, target)
  const healing = heals(company, seat, spell, target)
  const dice = spell.lead && !harmless ? diceCount(caster, wand) : 0
  const failing = spell.lead ? company.rules.backfire - castingBonus(caster, wand) : 0

  const blows = targets.map((other) => {
    const { marks = [], immunities = [] } = company.duelists[other] ?? {}
    const struck = { marks, immunities: other === seat ? caster.immunities : immunities }
    const { immune, affinities, times, over } = exposureOf(struck, spell, wand)
    const at = (rolled: number) => {
      if (healing) return healingOf(rolled, wand)
      const blow = { rolled, wand, affinities, targets: targets.length, times, over }
      return spell.lead ? damageOf(blow) : 1
    }
    return {
      seat: other,
      immune: healing ? [] : immune,
      least: at(dice),
      typical: at(3.5 * dice),
      most: at(6 * dice),
    }
  })

  return {
    chance: 1 - Math.min(30, Math.max(0, failing)) / 30,
    dice,
    share: shareInvoked(wand, invokedBy(spell)),
    healing,
    blows,
    effects: healing ? [] : effectsOf(caster, spell),
  }
}

export type Odds = ReturnType<typeof oddsOf>
