import { capitalised, signed } from '@wandplay/rules'
import {
  BRACE_BONUS,
  barTo,
  hasBegun,
  healthOf,
  hindranceOf,
  isHostile,
  isImprovised,
  PATIENCE,
  powerOf,
  type Spell,
  TERRIBLE,
} from '@wandplay/rules/freeform'
import { inSeat } from '@wandplay/rules/skirmish'
import { percent } from '../../../ui/percent.ts'
import { oddsOf, type Scales } from '../spells/odds.ts'
import { type Draft, moveOf, type Seated, spellIn } from './draft.ts'

/** Weighs spells for this seat as it stands, against that target. */
export const scalesOf =
  ({ view, caster }: Seated, fudge: boolean, target: number): Scales =>
  (spell) => {
    const { rules, duelists } = view.scene
    const bar = barTo(rules, caster, spell)
    if (bar) return { bar }
    const effort = { level: powerOf(rules, caster, spell), fudge }
    return oddsOf(spell, effort, duelists[target]?.traits ?? null, rules.wildMagic)
  }

/** Why a spell would come to nothing on this target even if it worked, or null. */
export function futilityOf({ view }: Seated, { effect }: Spell, target: number): string | null {
  const { aid, ill, traits } = inSeat(view.scene.duelists, target)
  if (effect.area) return null
  if (effect.kind === 'attack' && !effect.pierces && aid?.kind === effect.form) {
    return `A ward is up against ${effect.form}s`
  }
  return effect.kind === 'mend' && traits?.wounds === 0 && !ill ? 'No wounds to mend yet' : null
}

function tellChances(seated: Seated, spell: Spell, fudge: boolean, target: number, name: string) {
  const { sheet } = seated.caster
  const odds = scalesOf(seated, fudge, target)(spell)
  if ('bar' in odds) return ''
  const { contest, works, strains } = odds
  const chance = contest
    ? `${percent(contest.lands)} to beat ${name}’s ${contest.against}`
    : `${percent(works)} to work`
  const atBrink = sheet.mana === 'none' && healthOf(sheet) === TERRIBLE
  const risk = `${percent(strains)} to ${atBrink ? 'put you in a coma' : 'strain you'}`
  const futility = futilityOf(seated, spell, target)
  return futility ? `${futility}, and it is ${risk}.` : `${spell.title}: ${chance}, ${risk}.`
}

/** What the move as it stands would do, in a sentence or two. */
export function promptOf(seated: Seated, draft: Draft, target: number, name: string) {
  const { choice, fudge } = draft
  if (choice === null) return 'Make a spell of your own from parts. The rules set its difficulty.'
  const { view, seat, caster } = seated
  const { ill, held, idle = 0 } = inSeat(view.scene.duelists, seat)
  const spell = spellIn(seated, choice)
  const begins = spell?.slow && !hasBegun(caster, moveOf(draft, target) ?? {})
  const attacks = spell && isHostile(spell.effect) && !begins
  const pent = idle >= PATIENCE && !held && !attacks ? ' With no attack, you lose a level.' : ''
  if (choice === 'brace') {
    const hindrance = hindranceOf(caster)
    const cure = ill ? ', and to end the lingering spell' : ''
    const bracing = `Brace for ${signed(BRACE_BONUS)} to resist${cure}.${pent}`
    return hindrance ? `${capitalised(hindrance)}. ${bracing}` : bracing
  }
  const penalty = isImprovised(caster.sheet, spell) ? view.scene.rules.improvisingPenalty : 0
  const improvised = penalty ? ` Improvised: ${signed(-penalty)}.` : ''
  if (!spell) return `The game master sets the difficulty.${improvised}`
  if (begins) return `Begin ${spell.title} in plain sight, and roll next round.${pent}`
  return tellChances(seated, spell, fudge, target, name) + improvised + pent
}
