import {
  blowOdds,
  castingFor,
  chanceToCast,
  chanceToDeflect,
  chanceToSave,
  type Move,
  spellNamed,
  usualDamage,
  type Viewpoint,
} from '@wandplay/rules/devices'
import type { ComponentProps } from 'react'
import { percent } from '../../../ui/percent.ts'
import type { OddsBar } from '../../skirmish/index.ts'

type Odds = Required<ComponentProps<typeof OddsBar>>

function spellOdds(viewpoint: Viewpoint, move: Move): Odds | null {
  const spell = spellNamed(viewpoint.sheet, move.spell)
  if (!spell) return null
  const casting = castingFor(viewpoint, spell, move)
  const out = chanceToCast(viewpoint, casting)
  const { target = viewpoint.seat } = move
  const saves = casting.effect === 'heal' ? 0 : chanceToSave(viewpoint, target, casting)
  if (saves === null && out === 1) return null
  const odds = [
    { label: saves === null ? 'is cast' : 'lands', chance: out * (1 - (saves ?? 0)), tone: 'good' },
    {
      label: casting.save === 'half' ? 'halved' : 'saved',
      chance: out * (saves ?? 0),
      tone: 'defence',
    },
    { label: 'smothered', chance: 1 - out, tone: 'bad' },
  ] as const
  const harm = `About ${Math.round(usualDamage(casting))} damage:`
  return {
    label: casting.effect === 'damage' ? harm : `${spell.name}:`,
    odds: odds.filter(({ chance }) => chance > 0),
  }
}

/** The odds of a blow or a spell, if its target does not deflect. A veiled target's are not known. */
export function oddsOf(viewpoint: Viewpoint, move: Move): Odds | null {
  const { action, target } = move
  if ((action !== 'attack' && action !== 'smash') || target === undefined)
    return spellOdds(viewpoint, move)
  const { hits, damage } = blowOdds(viewpoint, target, action === 'smash')
  if (hits === null) return null
  return {
    label: `About ${Math.round(damage)} damage a blow:`,
    odds: [{ label: 'hits', chance: hits, tone: 'good' }],
  }
}

/** The chance that the target's deflection would tell against this spell, if any could. */
export function deflectionOdds(viewpoint: Viewpoint, move: Move) {
  const spell = spellNamed(viewpoint.sheet, move.spell)
  if (!spell || spell.effect === 'heal' || move.target === undefined) return null
  const casting = castingFor(viewpoint, spell, move)
  const direct = casting.area === 0 && casting.source !== 'breath'
  return direct ? chanceToDeflect(viewpoint, move.target, casting) : null
}

/** For the prompt, since on a phone the bar may be scrolled out of sight. */
export function tellOdds(viewpoint: Viewpoint, move: Move) {
  const [first] = oddsOf(viewpoint, move)?.odds ?? []
  if (!first) return ''
  const sure = first.chance === 1 && deflectionOdds(viewpoint, move) !== null
  return sure ? ': lands unless deflected' : `: ${percent(first.chance)} ${first.label}`
}
