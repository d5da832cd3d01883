import type { Affinity } from './affinities.ts'
import {
  type Attempt,
  allowsSave,
  barToGuards,
  type Company,
  castingBonus,
  damageOf,
  diceCount,
  effectsOf,
  exposureOf,
  healingOf,
  heals,
  hindranceTo,
  shareInvoked,
  targetsOf,
} from './casting.ts'
import type { Caster } from './duel.ts'
import { editionOf, inVersion1 } from './editions.ts'
import { EFFECTS } from './effects.ts'
import type { Mark } from './marks.ts'
import { holdsBack } from './wards.ts'
import { invokedBy } from './words.ts'

interface Seen extends Company {
  duelists: readonly (Company['duelists'][number] & {
    humanoid: boolean | null
    immunities: Affinity[]
    marks: Mark[]
  })[]
}

/** What a spell should do, by all that its caster knows. Wards and guards show only at the reveal. */
export function oddsOf(
  company: Seen,
  seat: number,
  caster: Caster,
  attempt: Attempt & { is: 'spell' },
) {
  const { spell, wand, target } = attempt
  const { harmless } = editionOf(company).entryOf(spell)
  const targets = targetsOf(company, seat, spell, target)
  const healing = heals(company, seat, spell, target)
  const effects = healing ? [] : effectsOf(company, caster, spell)
  const dice = spell.lead && !harmless ? diceCount(company, caster.marks, wand) : 0
  const failing = spell.lead
    ? company.rules.backfire - castingBonus(company, caster.marks, wand)
    : 0

  const blows = targets.map((other) => {
    const { marks = [], immunities = [], humanoid } = company.duelists[other] ?? {}
    const struck = {
      marks,
      humanoid: humanoid ?? true,
      immunities: other === seat ? caster.immunities : immunities,
    }
    const { immune, affinities, times, over } = exposureOf(struck, spell, wand)
    const spared = !healing && caster.masters.includes(other)
    const at = (rolled: number) => {
      if (healing) return healingOf(rolled, wand)
      if (spared) return 0
      const blow = { rolled, wand, affinities, targets: targets.length, times, over }
      return spell.lead ? damageOf(blow) : 1
    }
    const fates = effects
      .filter((effect) => !spared && EFFECTS[effect].on === 'targets')
      .map((effect) => ({
        effect,
        stoppedBy: inVersion1(company)
          ? (immune.find((each) => each === spell.lead) ?? null)
          : hindranceTo(effect, struck, immune),
      }))
    const sticking = fates.filter(({ stoppedBy }) => !stoppedBy).map(({ effect }) => effect)
    return {
      seat: other,
      immune: healing ? [] : immune,
      spared,
      least: at(dice),
      typical: at(3.5 * dice),
      most: at(6 * dice),
      /** Each effect on this target, and what is known to stop it. */
      fates,
      save: sticking.length > 0 && allowsSave(company, spell, sticking, struck),
    }
  })

  return {
    chance: 1 - Math.min(30, Math.max(0, failing)) / 30,
    dice,
    share: shareInvoked(wand, invokedBy(spell)),
    healing,
    wards: !healing && holdsBack(company, spell, wand) && !barToGuards(caster.marks),
    blows,
    effects,
  }
}

export type Odds = ReturnType<typeof oddsOf>
