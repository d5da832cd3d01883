import type { ZodType } from 'zod'
import type { Face } from './dice-notation.ts'
import { type Circumstances, type Party, refusable, refuse } from './interlude.ts'

/** The ruling that any spell can be given. It throws no dice and costs nothing. */
export const DISALLOW = 'Disallow'

/** A spell as it is put to the game master. `spell` is stored, so its fields never change. */
interface Declaration<Spell> {
  spell: Spell
  /** What the game master may say besides `DISALLOW`, each in a word or two. */
  rulings: readonly string[]
  /** What the game master should know first. No player reads it. */
  advice: string
}

interface Casting<Sheet, Facts> {
  /** The caster's, with whatever the spell cost. */
  sheet: Sheet
  faces: Face[]
  /** They are stored, so add to them, and change nothing that they have. */
  facts: Facts
  /** The HP that it gives to whoever it was cast on. */
  healing?: number | undefined
}

/** How a discipline's magic is worked between fights. What comes of it is the game master's to say. */
interface OutsideRules<Sheet, Wish, Spell, Facts> {
  /** What a player chooses from their sheet. */
  wish: ZodType<Wish>
  /** It may `refuse`, but only for what the caster's player can see. */
  declare(caster: Party<Sheet>, wish: Wish, intent: string | undefined): Declaration<Spell>
  /** It may `refuse`, since the sheet may have changed while the spell waited. */
  cast(
    caster: Party<Sheet>,
    spell: Spell,
    ruling: string,
    scene: Circumstances,
  ): Casting<Sheet, Facts>
  heal?(patient: Sheet, points: number, scene: Circumstances): { sheet: Sheet; gain: number }
  /** What follows the caster's name, as in "casts a spell of fire". */
  tellSpell(spell: Spell): string
  tell(facts: Facts, caster: string): string
}

export type OutsideMagic<Sheet = unknown> = OutsideRules<Sheet, unknown, object, object>

export const outsideMagic = <Sheet, Wish, Spell extends object, Facts extends object>(
  rules: OutsideRules<Sheet, Wish, Spell, Facts>,
): OutsideMagic<Sheet> => rules

export const needIntent = (intent: string | undefined) =>
  intent ?? refuse('Say what it is meant to do.')

export const declareSpell = (
  magic: OutsideMagic,
  ...declared: Parameters<OutsideMagic['declare']>
) => refusable(() => magic.declare(...declared))

/** Casts a spell as it was ruled. `patient` is whoever it is cast on, and may be the caster. */
export const castSpell = (
  magic: OutsideMagic,
  { caster, patient }: { caster: Party<unknown>; patient?: Party<unknown> | undefined },
  spell: object,
  ruling: string,
  scene: Circumstances,
) =>
  refusable(() => {
    const { sheet, faces, facts, healing } = magic.cast(caster, spell, ruling, scene)
    const own = patient === caster
    const healed =
      patient && healing ? magic.heal?.(own ? sheet : patient.sheet, healing, scene) : undefined
    const sheets = new Map([[caster, sheet]])
    if (patient && healed) sheets.set(patient, healed.sheet)
    return { sheets, faces, facts, gain: healed?.gain }
  })

export const facesOf = (sides: Face['sides'], values: readonly number[]): Face[] =>
  values.map((value) => ({ sides, value }))
