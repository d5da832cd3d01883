import { capitalised } from '../capitalised.ts'
import { type Composition, spellFrom } from './parts.ts'
import type { Spell } from './spells.ts'

/** The ready-made compositions, which a sheet may know as formulas. The article lists none. */
export const FORMULAS = {
  gust: { effect: 'disarm', element: 'storm' },
  firebolt: { effect: 'wound', strength: 2 },
  briars: { effect: 'bind', strength: 2, element: 'life' },
  lightning: { effect: 'wound', strength: 4, element: 'storm' },
  firestorm: { effect: 'wound', strength: 3, reach: 'all' },

  doubt: { effect: 'rattle', form: 'charm' },
  leech: { effect: 'drain', strength: 2, form: 'charm' },
  hush: { effect: 'silence', strength: 2, form: 'charm' },
  nightmare: { effect: 'wound', strength: 3, form: 'charm' },

  aegis: { effect: 'ward' },
  calm: { effect: 'ward', form: 'charm' },
  mirror: { effect: 'reflect' },
  echo: { effect: 'reflect', form: 'charm' },

  shatter: { effect: 'shatter', strength: 2 },
  kindle: { effect: 'kindle', strength: 2 },
  mend: { effect: 'mend', strength: 2 },
  fiend: { effect: 'summon', strength: 7, form: 'charm' },
} satisfies Record<string, Composition>
export type SpellId = keyof typeof FORMULAS
export const SPELL_IDS = Object.keys(FORMULAS) as SpellId[]

export const SPELLS = Object.fromEntries(
  SPELL_IDS.map((id) => [id, { ...spellFrom(FORMULAS[id]), title: capitalised(id), formula: id }]),
) as Record<SpellId, Spell & { formula: SpellId }>
