import { type Condition, conditionOf } from '../skirmish/condition.ts'
import type { Combatant } from '../skirmish/sides.ts'
import type { Affinity } from './affinities.ts'
import type { Caster, Duel, Duelist } from './duel.ts'
import type { Versioned } from './editions.ts'
import { type Mark, marksIn } from './marks.ts'
import type { Rules } from './sheet.ts'
import { mightOf, shownWand, type Wand } from './wand.ts'

/** A duelist as the hall sees them. */
export interface Figure extends Combatant {
  /** For a veiled duelist, a stand-in and null. */
  kind: string
  humanoid: boolean | null
  condition: Condition
  /** Null for a veiled duelist. */
  health: { hp: number; maxHp: number } | null
  marks: Mark[]
  /** Only those that have come to light. */
  immunities: Affinity[]
  /** One a hand. A wand is null until it has been used, and always for a veiled duelist. */
  wands: (Wand | null)[]
  /** The d6 that their strongest wand is worth, so that a forged one is no ambush. */
  might: number | null
}

export interface Scene extends Versioned {
  rules: Rules
  duelists: Figure[]
}

function figureOf(duelist: Duelist): Figure {
  const { side, out, kind, humanoid, veiled, hp, maxHp, held, seen, wands } = duelist
  return {
    side,
    out,
    kind,
    humanoid,
    condition: conditionOf(hp / maxHp),
    health: veiled ? null : { hp, maxHp },
    marks: out ? [] : marksIn(duelist.marks),
    immunities: duelist.known,
    might: veiled ? null : Math.max(0, ...wands.map(mightOf)),
    // Shown any sooner, they would tell the last to sit down which immunity to bring.
    wands: held.map((index) => {
      const wand = wands[index]
      return wand && !veiled && seen.includes(index) ? shownWand(wand) : null
    }),
  }
}

export const sceneOf = ({ version, rules, duelists }: Duel): Scene => ({
  ...(version && { version }),
  rules,
  duelists: duelists.map(figureOf),
})

export const casterOf = (duelist: Duelist): Caster => ({
  level: duelist.level,
  hp: duelist.hp,
  maxHp: duelist.maxHp,
  sacrifice: duelist.sacrifice,
  combatMagic: duelist.combatMagic,
  amityMagic: duelist.amityMagic,
  kind: duelist.kind,
  humanoid: duelist.humanoid,
  hands: duelist.hands,
  immunities: duelist.immunities,
  wands: duelist.wands.map(shownWand),
  held: duelist.held,
  marks: duelist.marks,
  used: duelist.used,
  memories: duelist.memories,
  masters: duelist.masters,
  resting: duelist.resting,
})
