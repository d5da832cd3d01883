import equal from 'fast-deep-equal'
import { inSeat } from '../skirmish/seats.ts'
import { alliesOf, type Combatant, foesOf } from '../skirmish/sides.ts'
import type { Bearing, Duel } from './duel.ts'
import type { Edition } from './editions.ts'
import { SPELL_IDS } from './formulas.ts'
import { levelName, levelOf, rungName } from './ladder.ts'
import { isDrained, itemBonus, lacksStaff, skillFor } from './magician.ts'
import { partsOf, spellFrom } from './parts.ts'
import type { Move, Rules, Sheet } from './setup.ts'
import { type Effect, type Hold, isArea, isHostile, type Spell } from './spells.ts'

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

/** The spell that a move names or composes. Null for bracing, and for a described one. */
export const spellOf = ({ spells }: Edition, { cast, compose }: Move): Spell | null =>
  cast ? spells[cast] : compose ? spellFrom(compose) : null

/** What a duelist is seen to have begun, when this move needs another round. */
export const begunBy = ({ cast, compose }: Move) => cast ?? (compose ? 'composed' : 'described')

/** Whether this move goes on with the spell that was begun. Its name and words may change. */
export const hasBegun = ({ begun, begunParts }: Bearing, move: Move) =>
  begun === begunBy(move) && (!move.compose || equal(partsOf(move.compose), begunParts))

export const isImprovised = ({ formulas }: Sheet, spell: Spell | null) =>
  !formulas.some((known) => known === spell?.formula)

/** Why this caster cannot try this spell, or null. A null spell is a described one. */
export function barTo(
  rules: Rules,
  caster: Caster,
  spell: Spell | null,
  schools = spell?.schools ?? [],
): string | null {
  const { sheet } = caster
  if (!spell && !rules.refereed) return 'a described spell needs a game master'
  const hindrance = hindranceOf(caster)
  if (hindrance) return hindrance
  if (rules.formulasOnly && isImprovised(sheet, spell)) {
    return 'only formulas that you know may be cast here'
  }
  const skill = skillFor(sheet, schools)
  if (skill === null) {
    const lacking = schools.filter((school) => skillFor(sheet, [school]) === null)
    return `you lack ${lacking.join(' and ') || 'general'} magic`
  }
  if (!spell || levelOf(spell.difficulty) <= skill) return null
  return `${spell.title} is ${rungName(spell.difficulty)}, above your ${levelName(skill)} Magic`
}

/** The level that a spell's Magic rolls start from. Modifiers never change what may be tried. */
export function powerOf(
  rules: Rules,
  { sheet, edge }: Caster,
  spell: Spell | null,
  schools = spell?.schools ?? [],
): number {
  const skill = skillFor(sheet, schools)
  if (skill === null) throw new RangeError('This caster lacks the magic for that spell')
  const penalty = isImprovised(sheet, spell) ? rules.improvisingPenalty : 0
  return skill + edge + itemBonus(sheet, schools) - penalty
}

/** Whom an effect may be aimed at. The first is the one meant when a move names nobody. */
export const targetsOf = (duelists: readonly Combatant[], seat: number, effect: Effect) =>
  isHostile(effect) ? foesOf(duelists, seat) : [seat, ...alliesOf(duelists, seat)]

/** Why nobody composes spells in this duel, or null. */
export function barToComposing(edition: Edition, rules: Rules): string | null {
  if (!edition.composing) return 'this duel began under version 1, which has no composed spells'
  if (rules.refereed) return 'the game master prices spells here, so describe yours'
  return rules.formulasOnly ? 'only formulas that you know may be cast here' : null
}

export function objectionTo(edition: Edition, { rules, duelists }: Duel, seat: number, move: Move) {
  const caster = inSeat(duelists, seat)
  const { target } = move
  if (move.fudge && !rules.fudgePoints) return 'Fudge points may not be spent in this duel'
  if (move.fudge && caster.sheet.fudgePoints === 0) return 'you have no Fudge point left'
  if (move.brace) return null
  const spell = spellOf(edition, move)
  const bar =
    (move.compose && barToComposing(edition, rules)) ?? barTo(rules, caster, spell, move.schools)
  if (bar) return bar
  if (target !== undefined && duelists[target]?.out !== null) {
    return `seat ${target} is not in the duel`
  }
  if (!spell) return null

  const { title, effect } = spell
  const targets = targetsOf(duelists, seat, effect)
  if (target === undefined) {
    const unclear = isHostile(effect) && !isArea(effect) && targets.length > 1
    return unclear ? `${title} needs a target: seat ${targets.join(' or ')}` : null
  }
  if (targets.includes(target)) return null
  return `${title} is cast on ${isHostile(effect) ? 'a foe' : 'yourself or an ally'}`
}

/** Each listed spell that the seat can try, on its first target, and then bracing. */
export function choicesOf({ spells }: Edition, { rules, duelists }: Duel, seat: number): Move[] {
  const caster = inSeat(duelists, seat)
  const [foe = seat] = foesOf(duelists, seat)
  const choices: Move[] = []
  for (const cast of SPELL_IDS) {
    const spell = spells[cast]
    if (barTo(rules, caster, spell)) continue
    choices.push({ cast, target: isHostile(spell.effect) ? foe : seat })
  }
  choices.push({ brace: true })
  return choices
}
