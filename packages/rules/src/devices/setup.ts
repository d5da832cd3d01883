import type * as z from 'zod'
import { fields, flag, line, named, refusing, wholeNumber } from '../schema.ts'
import { roster, SEAT_FIELDS, SKIRMISH_RULES, seatNumber, strayField } from '../skirmish/setup.ts'
import { KIT_CALLINGS, type Kit } from './champions.ts'
import { MAX_DISTANCE, USUAL_DISTANCE } from './ground.ts'
import { ACTIONS, type Action, MAX_DESCRIPTION, type Move } from './moves.ts'
import { hpLeft, type Sheet } from './sheet.ts'
import { completed, SHEET_FIELDS, sheetFault, spellName } from './sheet-schema.ts'
import { ASPECTS } from './spells.ts'
import { REACH } from './weapons.ts'

const duelistFields = fields({ ...SEAT_FIELDS, ...SHEET_FIELDS })
type Seat = Pick<z.output<typeof duelistFields>, keyof typeof SEAT_FIELDS>

/** A seat of whose sheet the host has said nothing is left to its player's kit. */
export const hasSheet = (duelist: Seat): duelist is Seat & Sheet =>
  Object.entries(duelist).some(([field, value]) => field in SHEET_FIELDS && value !== undefined)

function duelistFault(duelist: Seat) {
  if (!hasSheet(duelist)) return null
  const spent = hpLeft(duelist) === 0 ? 'a duelist with no HP left cannot fight' : null
  return sheetFault(duelist) ?? spent
}

export const kitSchema: z.ZodType<Kit> = fields({
  calling: named('a calling that a player can bring', KIT_CALLINGS).optional(),
})

export const setupSchema = fields({
  rules: fields({
    ...SKIRMISH_RULES,
    /** In feet, between the sides as they start. */
    distance: wholeNumber(REACH, MAX_DISTANCE)
      .default(USUAL_DISTANCE)
      .meta({ title: 'Feet apart' }),
    olderEnhancing: flag.default(false),
    /** Lordly Supremacy also works between Law and Chaos. */
    opposedAlignments: flag.default(false).meta({ title: 'Supremacy by alignment' }),
    /** Off, a game master lets anyone cast whatever is on their sheet. */
    spellLevels: flag.default(true).meta({ title: 'Spells need their caster level' }),
  }).prefault({}),
  duelists: roster(
    duelistFields
      .transform((duelist): Seat => (hasSheet(duelist) ? completed(duelist) : duelist))
      .superRefine(refusing(duelistFault)),
  ),
})
export type Setup = z.output<typeof setupSchema>
/** Version 1 knew no spell levels. */
export type Rules = Omit<Setup['rules'], 'spellLevels'> & { spellLevels?: boolean }

const FIELDS_OF: Record<Action, { needs?: (keyof Move)[]; may?: (keyof Move)[] }> = {
  attack: { needs: ['target'] },
  smash: { needs: ['target'] },
  cast: { needs: ['target'], may: ['spell', 'enhance', 'describe'] },
  deflect: { may: ['target', 'hold'] },
  shield: { needs: ['target'], may: ['hold'] },
  tower: { needs: ['target'] },
  supremacy: {},
  draw: {},
  advance: { needs: ['target'] },
  retreat: { needs: ['target'] },
  improvise: { needs: ['describe'], may: ['target'] },
  wait: {},
}

function moveFault(move: Move): string | null {
  const { action, spell, enhance, describe } = move
  const { needs = [], may = [] } = FIELDS_OF[action]
  const stray = strayField(move, ['action', 'dismiss', ...needs, ...may])
  if (stray) return `"${stray}" has no place in the action ${action}`
  const missing = needs.find((key) => move[key] === undefined)
  if (missing) return `the action ${action} needs "${missing}"`
  if (action === 'cast' && !spell === !describe) return 'give either "spell" or "describe"'
  return enhance && describe ? 'only a spell on the sheet can be enhanced' : null
}

export const moveSchema: z.ZodType<Move> = fields({
  action: named('an action', ACTIONS),
  target: seatNumber.optional(),
  spell: spellName.optional(),
  enhance: named('an aspect of a spell', ASPECTS).optional(),
  hold: flag.optional(),
  describe: line(MAX_DESCRIPTION).optional(),
  dismiss: flag.optional(),
}).superRefine(refusing(moveFault))
