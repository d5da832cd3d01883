import { inSeat } from '../skirmish/seats.ts'
import { alliesOf, type Combatant, foesOf } from '../skirmish/sides.ts'
import type { Bearing, Duel } from './duel.ts'
import { levelName, levelOf, rungName } from './ladder.ts'
import { isDrained, itemBonus, lacksStaff, skillFor } from './magician.ts'
import type { Move, Rules, Sheet } from './setup.ts'
import {
  type Effect,
  type Hold,
  isArea,
  isHostile,
  type School,
  SPELL_IDS,
  SPELLS,
  type SpellId,
} from './spells.ts'

/** All that a casting depends on. A seat's own view holds it, so previews can ask too. */
export interface Caster extends Bearing {
  sheet: Sheet
}

export const HELD_AS: Record<Hold, string> = {
  words: 'silenced',
  gestures: 'bound',
  staff: 'disarmed',
  everything: 'spellbound',
}

/** A hold hinders only a magician who needs what it takes. */
export const hinders = (hold: Hold, restrictions: readonly string[]) =>
  hold === 'everything' || restrictions.includes(hold)

/** Why this caster can cast nothing at all, or null. */
export function hindranceOf({ sheet, held }: Caster): string | null {
  if (isDrained(sheet)) return 'your Mana is below Terrible'
  if (held && hinders(held, sheet.restrictions)) return `you are ${HELD_AS[held]} this round`
  if (lacksStaff(sheet)) return 'your magic needs a staff'
  return null
}

export const isImprovised = (sheet: Sheet, spell: SpellId | null) =>
  spell === null || !sheet.formulas.includes(spell)

/** Why this caster cannot try this spell, or null. A null spell is a described one. */
export function barTo(
  rules: Rules,
  caster: Caster,
  spell: SpellId | null,
  schools = spell ? SPELLS[spell].schools : [],
): string | null {
  if (!spell && !rules.refereed) return 'a described spell needs a game master'
  const hindrance = hindranceOf(caster)
  if (hindrance) return hindrance
  if (rules.formulasOnly && isImprovised(caster.sheet, spell)) {
    return 'only formulas that you know may be cast here'
  }
  const skill = skillFor(caster.sheet, schools)
  if (skill === null) return `you lack ${schools.join(' and ') || 'general'} magic`
  if (!spell) return null
  const { title, difficulty } = SPELLS[spell]
  if (levelOf(difficulty) <= skill) return null
  return `${title} is ${rungName(difficulty)}, above your ${levelName(skill)} Magic`
}

/** The level that a spell's Magic rolls start from. Modifiers never change what may be tried. */
export function powerOf(
  rules: Rules,
  { sheet, edge }: Caster,
  spell: SpellId | null,
  schools: readonly School[] = spell ? SPELLS[spell].schools : [],
): number {
  const skill = skillFor(sheet, schools)
  if (skill === null) throw new RangeError('This caster lacks the magic for that spell')
  const penalty = isImprovised(sheet, spell) ? rules.improvisingPenalty : 0
  return skill + edge + itemBonus(sheet, schools) - penalty
}

/** Whom an effect may be aimed at. The first is the one meant when a move names nobody. */
export const targetsOf = (duelists: readonly Combatant[], seat: number, effect: Effect) =>
  isHostile(effect) ? foesOf(duelists, seat) : [seat, ...alliesOf(duelists, seat)]

export function objectionTo({ rules, duelists }: Duel, seat: number, move: Move): string | null {
  const caster = inSeat(duelists, seat)
  const { cast = null, target } = move
  if (move.fudge && !rules.fudgePoints) return 'Fudge points may not be spent in this duel'
  if (move.fudge && caster.sheet.fudgePoints === 0) return 'you have no Fudge point left'
  if (move.brace) return null
  const bar = barTo(rules, caster, cast, move.schools)
  if (bar) return bar
  if (target !== undefined && duelists[target]?.out !== null) {
    return `seat ${target} is not in the duel`
  }
  if (!cast) return null

  const { title, effect } = SPELLS[cast]
  const targets = targetsOf(duelists, seat, effect)
  if (target === undefined) {
    const unclear = isHostile(effect) && !isArea(effect) && targets.length > 1
    return unclear ? `${title} needs a target: seat ${targets.join(' or ')}` : null
  }
  if (targets.includes(target)) return null
  return `${title} is cast on ${isHostile(effect) ? 'a foe' : 'yourself or an ally'}`
}

/** Each spell that the seat can try, on its first target, and then bracing. */
export function choicesOf({ rules, duelists }: Duel, seat: number): Move[] {
  const casts = SPELL_IDS.filter((cast) => !barTo(rules, inSeat(duelists, seat), cast)).map(
    (cast) => ({ cast, target: targetsOf(duelists, seat, SPELLS[cast].effect)[0] ?? seat }),
  )
  return [...casts, { brace: true }]
}
