import { inSeat } from '../skirmish/seats.ts'
import { alliesOf, type Combatant, foesOf } from '../skirmish/sides.ts'
import type { Effect } from './events.ts'
import { type Fray, fatigue, hit, mark, throwBack } from './fray.ts'
import { attributeOf, readSpell } from './magic-dice.ts'
import type { Placed } from './places.ts'
import type { Tag } from './tags.ts'

/** Whom a Blast takes, in order: its target, the other foes in that place, then allies there. */
export function inBlast(duelists: readonly (Combatant & Placed)[], caster: number, target: number) {
  const { place } = inSeat(duelists, target)
  const others = [...foesOf(duelists, caster), ...alliesOf(duelists, caster)]
  return [target, ...others.filter((seat) => seat !== target && duelists[seat]?.place === place)]
}

export function landSpell(
  fray: Fray,
  caster: number,
  target: number,
  tags: readonly Tag[],
  dice: readonly number[],
): Effect[] {
  const { damage, bypass, targets } = readSpell(tags, dice)
  const blow = { damage, bypass, attribute: attributeOf(tags), unseen: tags.includes('subtlety') }
  return inBlast(fray.fighters, caster, target)
    .slice(0, targets)
    .flatMap((seat) => {
      const struck = hit(fray, seat, blow)
      const effects: Effect[] = [struck]
      if (struck.guarded || struck.harm.fall) return effects
      if (tags.includes('fire')) effects.push(mark(fray, seat, 'burning', 'next round'))
      if (tags.includes('ice')) effects.push(mark(fray, seat, 'chilled', 'next round'))
      if (tags.includes('lightning')) effects.push(fatigue(fray, seat, 1))
      if (tags.includes('force')) effects.push(throwBack(fray, seat, caster))
      return effects
    })
}
