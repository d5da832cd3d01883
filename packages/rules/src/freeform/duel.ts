import { type Condition, conditionOf } from '../skirmish/condition.ts'
import { inSeat, type SheetHolder, type Skirmish, type SkirmishScene } from '../skirmish/seats.ts'
import { type Combatant, sidesOf } from '../skirmish/sides.ts'
import type { SpellId } from './formulas.ts'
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
import type { Parts } from './parts.ts'
import type { Rules, Setup, Sheet } from './setup.ts'
import { type Form, type Hold, SCHOOLS } from './spells.ts'

/** What one round leaves on a duelist for the next. All of it is plain to see. */
export interface Bearing {
  /** Added to Magic rolls. */
  edge: number
  held: Hold | null
  /** The slow spell that was begun, or `described` if the game master asked for more time. */
  begun: SpellId | 'composed' | 'described' | null
  /** What the begun spell is made of, if it is a composed one. */
  begunParts?: Parts | null
}

export type Ill = 'wound' | 'rattle'
/** A form stands for a ward against it. */
export type Aid = 'mend' | 'kindle' | Form

export interface Lasting<Kind = Ill | Aid> {
  kind: Kind
  /** Counting the one to come. */
  rounds: number
}

/** What may stay with a duelist for longer. A scene leaves out whichever is empty. */
interface Aftermath {
  ill: Lasting<Ill> | null
  aid: Lasting<Aid> | null
  /** The rounds running in which their side has tried no attack. */
  idle: number
}

export const AT_EASE: Bearing & Aftermath = {
  edge: 0,
  held: null,
  begun: null,
  begunParts: null,
  ill: null,
  aid: null,
  idle: 0,
}

export type Duelist = SheetHolder<Sheet> & Bearing & Aftermath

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

export interface Figure extends Combatant, Bearing, Partial<Aftermath> {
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
  duelists: duelists.map(
    ({ side, out, edge, held, begun, begunParts, ill, aid, idle, veiled, sheet }) => ({
      side,
      out,
      edge,
      held,
      begun,
      ...(begun && begunParts && { begunParts }),
      ...(ill && { ill }),
      ...(aid && { aid }),
      ...(idle > 0 && { idle }),
      condition: conditionOf(healthShare(sheet)),
      drained: isDrained(sheet),
      traits: veiled ? null : traitsOf(sheet),
    }),
  ),
})
