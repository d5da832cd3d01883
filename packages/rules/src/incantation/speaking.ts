import type { Dice } from '../dice.ts'
import {
  type Attempt,
  barToGuards,
  castingBonus,
  diceCount,
  effectsOf,
  heals,
  isGuard,
  targetsOf,
} from './casting.ts'
import { editionOf, inVersion1 } from './editions.ts'
import { type Effect, GUARDS } from './effects.ts'
import type { CastingDie, Slip } from './events.ts'
import { including, type Ledger } from './ledger.ts'
import type { Mark, Marks } from './marks.ts'
import { allowed, type Ruling } from './rulings.ts'
import type { Cast } from './sheet.ts'
import { afterCast, dominantOf, shareOf, type Wand } from './wand.ts'
import { holdsBack } from './wards.ts'
import { heard, type Spell } from './words.ts'

export interface Utterance {
  seat: number
  cast: Cast
  attempt: Attempt
  ruling: Ruling
  /** The words were not finished when the die landed. */
  late: boolean
}

/** A spell that has left the wand, and has yet to land. */
export interface Flight {
  seat: number
  index: number
  wand: Wand
  spell: Spell
  recalled: boolean
  healing: boolean
  targets: number[]
  dice: number[]
  die: CastingDie | null
  effects: readonly Effect[]
  /** The mark that kept it from raising its ward or its guard. */
  barredBy: Mark | undefined
  ruling: Ruling
}

interface Backfire {
  utterance: Utterance
  cause: Slip | 'die' | 'called' | 'late'
  die: CastingDie | null
}

function useWand(ledger: Ledger, seat: number, { index, wand }: Attempt) {
  const caster = ledger.after(seat)
  caster.seen = including(caster.seen, index)
  caster.doomed = false
  caster.wands = caster.wands.with(index, afterCast(wand))
}

function remember(ledger: Ledger, { seat, spell, index, targets }: Flight) {
  const caster = ledger.after(seat)
  const kinds = including([], ...targets.map((target) => ledger.before(target).kind))
  caster.used = including(caster.used, editionOf(ledger.duel).entryOf(spell).phrase)
  caster.memories = [
    ...caster.memories.filter(({ kind }) => !kinds.includes(kind)),
    ...kinds.map((kind) => ({ kind, spell, wand: index })),
  ]
  if (inVersion1(ledger.duel)) caster.resting = spell.lead
}

const onBalance = ({ thrown, ...marks }: Marks) => marks

/** Throws the d30 and the Xd6. Words that were wrong from the start throw nothing. */
export function speak(
  ledger: Ledger,
  utterance: Utterance,
  roll: Dice,
): Flight | Backfire | 'blank' | 'disallowed' {
  const { seat, cast, attempt, ruling } = utterance
  const { verdict } = ruling
  const { duel } = ledger
  const caster = ledger.before(seat)
  const called = verdict === 'Backfire' || caster.doomed
  if (verdict === 'Disallow') return 'disallowed'
  if (verdict === 'By the book' && attempt.is === 'blank' && !called) return 'blank'

  useWand(ledger, seat, attempt)
  if (called) return { utterance, cause: 'called', die: null }
  if (utterance.late) return { utterance, cause: 'late', die: null }
  if (verdict === 'By the book' && attempt.is === 'slip') {
    return { utterance, cause: attempt.slip, die: null }
  }

  const { spell, wand, index, target, recalled } = allowed(attempt, cast)
  const marks = ledger.steadied.has(seat) ? onBalance(caster.marks) : caster.marks
  const die = spell.lead && { value: roll(30), bonus: castingBonus(duel, marks, wand) }
  if (die && die.value + die.bonus <= duel.rules.backfire) return { utterance, cause: 'die', die }

  const entry = editionOf(duel).entryOf(spell)
  const harmless = !spell.lead || entry.harmless || verdict === 'Effect only'
  const dice: number[] = []
  for (let left = harmless ? 0 : diceCount(duel, marks, wand); left > 0; left--) dice.push(roll(6))
  const healing = heals(duel, seat, spell, target)
  const effects = ruling.effects ?? (healing ? [] : effectsOf(duel, caster, spell))
  const warding = !healing && holdsBack(duel, spell, wand)
  const guarding = warding || (!ruling.effects && entry.effects.some(isGuard))
  const barredBy = guarding ? barToGuards(marks) : undefined
  const targets = targetsOf(duel, seat, spell, target)
  const flight = {
    seat,
    index,
    wand,
    spell,
    recalled,
    healing,
    targets,
    dice,
    die,
    effects,
    barredBy,
    ruling,
  }
  remember(ledger, flight)
  const guard = GUARDS.find((each) => effects.includes(each))
  if (guard) ledger.guards.set(seat, guard)
  if (warding && !barredBy) ledger.wards.set(seat, spell)
  if (effects.includes('steady') && !inVersion1(duel)) {
    for (const other of targets) if (!caster.masters.includes(other)) ledger.steadied.add(other)
  }
  return flight
}

/** Deals the wand's level in damage, and the ill effect of the affinity that went wrong. */
export function backfire(ledger: Ledger, { utterance, cause, die }: Backfire) {
  const { seat, cast, attempt } = utterance
  const { wand, index } = attempt
  const lead = attempt.is === 'blank' ? null : attempt.spell?.lead
  const affinity = lead && shareOf(wand, lead) ? lead : dominantOf(wand)
  const amount = ledger.harm(seat, wand.level)
  ledger.tell({ type: 'backfire', seat, words: heard(cast.words), cause, die, affinity, amount })
  ledger.mark(seat, editionOf(ledger.duel).illEffects[affinity], Math.ceil(wand.level / 2))
  if (die) ledger.reveal(seat, index, ['steady', 'wayward'])
}
