import { type Condition, conditionOf } from '../skirmish/condition.ts'
import type { SheetHolder, Skirmish, SkirmishScene } from '../skirmish/seats.ts'
import type { Combatant } from '../skirmish/sides.ts'
import type { Placed } from './places.ts'
import type { Terms } from './setup.ts'
import { freeSlots, type Scores, type Sheet, scoresOf, shareLeft, type Weapon } from './sheet.ts'
import type { Marked } from './tricks.ts'

export interface Rules extends Terms {
  /** Absent in version 1, which pairs only a step, tests nobody's nerve and tells less. */
  revised?: true
}

/** How a duelist stands, which is no secret. */
interface Stance extends Combatant, Placed, Marked {
  /** Rounds spent hanging back since their last attack, if any. */
  hungBack?: number
}

/** What a duel and its scene have in common. */
export type Field = SkirmishScene<Rules, Stance>

export type Duelist = SheetHolder<Sheet> & Stance

export type Duel = Skirmish<Rules, Duelist>

export interface Vitals {
  now: Scores
  full: Scores
  armor: number
  fatigue: number
  free: number
}

/** A duelist as everyone sees them. */
export interface Figure extends Stance {
  condition: Condition
  weapon: Weapon
  /** Null for a veiled duelist. */
  vitals: Vitals | null
}

export type Scene = SkirmishScene<Rules, Figure>
export type Secret = Pick<Duelist, 'sheet'>

function vitalsOf(sheet: Sheet): Vitals {
  const { hp, str, dex, wil, armor, fatigue } = sheet
  return {
    now: scoresOf(sheet),
    full: { hp, str, dex, wil },
    armor,
    fatigue,
    free: freeSlots(sheet),
  }
}

function figureOf(duelist: Duelist): Figure {
  const { side, out, place, home, hall, hungBack, marks, lastMarks, veiled, sheet } = duelist
  return {
    side,
    out,
    place,
    home,
    marks,
    lastMarks,
    condition: conditionOf(out === 'defeat' ? 0 : shareLeft(sheet)),
    weapon: sheet.weapon,
    vitals: veiled ? null : vitalsOf(sheet),
    ...(hall ? { hall } : {}),
    ...(hungBack ? { hungBack } : {}),
  }
}

export const sceneOf = ({ rules, duelists }: Duel): Scene => ({
  rules,
  duelists: duelists.map(figureOf),
})
