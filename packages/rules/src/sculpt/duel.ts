import { type Condition, conditionOf } from '../skirmish/condition.ts'
import type { SheetHolder, Skirmish, SkirmishScene } from '../skirmish/seats.ts'
import type { Combatant } from '../skirmish/sides.ts'
import type { Placed } from './places.ts'
import type { Rules } from './setup.ts'
import { freeSlots, type Scores, type Sheet, scoresOf, shareLeft, type Weapon } from './sheet.ts'
import type { Marked } from './tricks.ts'

export type Duelist = SheetHolder<Sheet> & Placed & Marked

export type Duel = Skirmish<Rules, Duelist>

export interface Vitals {
  now: Scores
  full: Scores
  armor: number
  fatigue: number
  free: number
}

/** A duelist as everyone sees them. */
export interface Figure extends Combatant, Placed, Marked {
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

export const sceneOf = ({ rules, duelists }: Duel): Scene => ({
  rules,
  duelists: duelists.map(({ side, out, place, home, marks, lastMarks, veiled, sheet }) => ({
    side,
    out,
    place,
    home,
    marks,
    lastMarks,
    condition: conditionOf(out === 'defeat' ? 0 : shareLeft(sheet)),
    weapon: sheet.weapon,
    vitals: veiled ? null : vitalsOf(sheet),
  })),
})
