import { type Condition, conditionOf } from '../skirmish/condition.ts'
import { inSeat, type SheetHolder, type Skirmish, type SkirmishScene } from '../skirmish/seats.ts'
import { type Combatant, sidesOf } from '../skirmish/sides.ts'
import { levelOf } from './ladder.ts'
import {
  healthOf,
  healthShare,
  isDrained,
  manaOf,
  type Restriction,
  resistanceOf,
  skillFor,
} from './magician.ts'
import type { Rules, Setup, Sheet } from './setup.ts'
import { type Hold, SCHOOLS, type SpellId } from './spells.ts'

/** What one round leaves on a duelist for the next. All of it is plain to see. */
export interface Bearing {
  /** Added to Magic rolls. */
  edge: number
  held: Hold | null
  /** The slow spell that was begun, or `described` if the game master asked for more time. */
  begun: SpellId | 'described' | null
}

export const AT_EASE: Bearing = { edge: 0, held: null, begun: null }

export type Duelist = SheetHolder<Sheet> & Bearing

export type Duel = Skirmish<Rules, Duelist>

export const startDuel = ({ rules, duelists }: Setup): Duel => ({
  rules,
  round: 0,
  duelists: duelists.map(({ name, side, veiled, ...sheet }, seat) => ({
    side: inSeat(sidesOf({ duelists }), seat),
    out: null,
    name: name ?? null,
    veiled,
    sheet,
    ...AT_EASE,
  })),
  result: null,
})

/** The numbers that a duelist shows to everyone, as levels. */
export interface Traits {
  /** The best skill in any school. */
  magic: number | null
  health: number
  fullHealth: number
  wounds: number
  mana: number | null
  willpower: number
  agility: number
  fudgePoints: number
  restrictions: readonly Restriction[]
}

export interface Figure extends Combatant, Bearing {
  condition: Condition
  drained: boolean
  /** Null behind a veil. */
  traits: Traits | null
}

export type Scene = SkirmishScene<Rules, Figure>
export type Secret = Pick<Duelist, 'sheet'>

export function traitsOf(sheet: Sheet): Traits {
  const skills = SCHOOLS.flatMap((school) => skillFor(sheet, [school]) ?? [])
  return {
    magic: skills.length > 0 ? Math.max(...skills) : null,
    health: healthOf(sheet),
    fullHealth: levelOf(sheet.health),
    wounds: sheet.wounds,
    mana: manaOf(sheet),
    willpower: resistanceOf(sheet, 'willpower'),
    agility: resistanceOf(sheet, 'agility'),
    fudgePoints: sheet.fudgePoints,
    restrictions: sheet.restrictions,
  }
}

export const sceneOf = ({ rules, duelists }: Duel): Scene => ({
  rules,
  duelists: duelists.map(({ side, out, edge, held, begun, veiled, sheet }) => ({
    side,
    out,
    edge,
    held,
    begun,
    condition: conditionOf(healthShare(sheet)),
    drained: isDrained(sheet),
    traits: veiled ? null : traitsOf(sheet),
  })),
})
