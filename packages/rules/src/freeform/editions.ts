import { SPELLS, type SpellId } from './formulas.ts'
import { bolt, charm, type Spell } from './spells.ts'

/** All that a round does differently from one version of the rules to another. */
export interface Edition {
  spells: Record<SpellId, Spell>
  composing: boolean
  /** The rounds running that a side may go without an attack, at no cost. Null for ever. */
  patience: number | null
  /** Events say how many wounds really closed. */
  countsMending: boolean
}

export const PATIENCE = 2

export const CURRENT: Edition = {
  spells: SPELLS,
  composing: true,
  patience: PATIENCE,
  countsMending: true,
}

export const FIRST: Edition = {
  spells: {
    ...SPELLS,
    briars: { ...SPELLS.briars, effect: bolt(1, { holds: 'gestures' }) },
    hush: { ...SPELLS.hush, effect: charm(1, { holds: 'words' }) },
    leech: { ...SPELLS.leech, difficulty: 'fair', effect: charm(1, { leeches: 1 }) },
  },
  composing: false,
  patience: null,
  countsMending: false,
}

export const editionOf = (version: number) => (version === 1 ? FIRST : CURRENT)
