import type * as z from 'zod'
import { fields, flag, line, named, refusing, wholeNumber } from '../schema.ts'
import { roster, SEAT_FIELDS, SKIRMISH_RULES, seatNumber, strayField } from '../skirmish/setup.ts'
import { MAX_DISTANCE, USUAL_DISTANCE } from './ground.ts'
import { ACTIONS, type Action, MAX_DESCRIPTION, type Move } from './moves.ts'
import { hpLeft, type Sheet } from './sheet.ts'
import { completed, SHEET_FIELDS, sheetFault, spellName } from './sheet-schema.ts'
import { ASPECTS } from './spells.ts'
import { REACH } from './weapons.ts'

const duelistFault = (sheet: Sheet) =>
  sheetFault(sheet) ?? (hpLeft(sheet) === 0 ? 'a duelist with no HP left cannot fight' : null)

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
  }).prefault({}),
  duelists: roster(
    fields({ ...SEAT_FIELDS, ...SHEET_FIELDS })
      .transform((duelist) => completed(duelist))
      .superRefine(refusing(duelistFault)),
  ),
})
export type Setup = z.output<typeof setupSchema>
export type Rules = Setup['rules']

const FIELDS_OF: Record<Action, { needs?: (keyof Move)[]; may?: (keyof Move)[] }> = {
  attack: { needs: ['target'] },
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
