import * as z from 'zod'
import { fields, flag, line, list, named, numberField, wholeNumber } from '../schema.ts'
import { roster, SEAT_FIELDS, SKIRMISH_RULES, seatNumber } from '../skirmish/setup.ts'
import { compositionSchema } from './composition-schema.ts'
import { SPELL_IDS } from './formulas.ts'
import { giftsSpent } from './gifts.ts'
import { FROM_POOR, LADDER } from './ladder.ts'
import {
  DEFAULT_PENALTY,
  DEFAULT_RESTRICTIONS,
  DEFAULT_TRAITS,
  inComa,
  MAX_DESCRIPTION,
  MAX_FUDGE_POINTS,
  MAX_GIFTS,
  MAX_ITEM_BONUS,
  MAX_ITEMS,
  MAX_LOST,
  MAX_PENALTY,
  RESTRICTIONS,
} from './magician.ts'
import { SCHOOLS } from './spells.ts'

const rung = named('a level', LADDER)
export const skill = named('a level of Magic', FROM_POOR)
export const school = named('a school', SCHOOLS)
export const worth = wholeNumber(0, 1_000_000)
export const itemName = line(60)
const spellId = named('a formula spell', SPELL_IDS)
const lost = (title: string) => numberField(title, 0, MAX_LOST, 0)

/** A list that names nothing twice. */
const setOf = <T>(item: z.ZodType<T>, most: number, key: (each: T) => unknown = (each) => each) =>
  list(item, most).refine(
    (all) => new Set(all.map(key)).size === all.length,
    'names something twice',
  )

const specialisation = fields({
  school: school.meta({ title: 'School' }),
  level: skill.meta({ title: 'Level' }),
})

const item = fields({
  name: itemName.meta({ title: 'Name' }),
  school: school.meta({ title: 'School' }),
  bonus: numberField('Bonus to Magic rolls', 0, MAX_ITEM_BONUS, 0),
})

const SHEET_FIELDS = {
  magic: named('a level of Magic', ['none', ...FROM_POOR])
    .default(DEFAULT_TRAITS.magic)
    .meta({ title: 'Magic' }),
  specialisations: setOf(specialisation, SCHOOLS.length, (each) => each.school)
    .default([])
    .meta({ title: 'Specialisations' }),
  health: rung.default(DEFAULT_TRAITS.health).meta({ title: 'Health' }),
  mana: named('a level', ['none', ...LADDER])
    .default('none')
    .meta({ title: 'Mana' }),
  willpower: rung.default(DEFAULT_TRAITS.willpower).meta({ title: 'Willpower' }),
  agility: rung.default(DEFAULT_TRAITS.agility).meta({ title: 'Agility' }),
  fudgePoints: numberField('Fudge points', 0, MAX_FUDGE_POINTS, DEFAULT_TRAITS.fudgePoints),
  formulas: setOf(spellId, SPELL_IDS.length).default(SPELL_IDS).meta({ title: 'Formulas known' }),
  restrictions: setOf(named('a restriction', RESTRICTIONS), RESTRICTIONS.length)
    .default([...DEFAULT_RESTRICTIONS])
    .meta({ title: 'Restrictions' }),
  faults: flag.default(false).meta({ title: 'Restrictions count as faults' }),
  hasStaff: flag.default(true).meta({ title: 'Has a staff' }),
  gifts: numberField('Unspent gifts', 0, MAX_GIFTS, 0),
  components: worth.default(0).meta({ title: 'Worth of components' }),
  items: list(item, MAX_ITEMS).default([]).meta({ title: 'Enchanted items' }),
  wounds: lost('Levels lost to wounds'),
  strain: lost('Levels lost to strain'),
  manaSpent: lost('Levels of Mana spent'),
  madness: lost('Willpower lost to madness'),
}

export const sheetSchema = fields(SHEET_FIELDS)
export type Sheet = z.output<typeof sheetSchema>

const rulesWith = (penalty: number) =>
  fields({
    ...SKIRMISH_RULES,
    /** Taken off the Magic rolls of a spell that is not one of the caster's formulas. */
    improvisingPenalty: wholeNumber(0, MAX_PENALTY).default(penalty),
    formulasOnly: flag.default(false),
    fudgePoints: flag.default(true),
    /** A natural +4 cannot be resisted, and a natural −4 rattles its caster. */
    wildMagic: flag.default(false),
    /** The most that a duelist's magic may cost. */
    gifts: wholeNumber(0, MAX_GIFTS)
      .nullable()
      .default(null)
      .meta({ title: 'Most gifts spent on magic' }),
  })

/** Takes the default penalty for improvising. */
export const setupWith = (penalty: number) =>
  fields({
    rules: rulesWith(penalty).prefault({}),
    duelists: roster(fields({ ...SEAT_FIELDS, ...SHEET_FIELDS })),
  }).superRefine(
    ({ rules: { gifts }, duelists }, context) => {
      for (const [seat, duelist] of duelists.entries()) {
        const refuse = (message: string) =>
          context.addIssue({ code: 'custom', path: ['duelists', seat], message })
        const cost = giftsSpent(duelist)
        if (inComa(duelist)) refuse('is in a coma, with health below Terrible')
        else if (gifts !== null && cost > gifts) {
          refuse(`this magic costs ${cost} gifts, and the limit is ${gifts}`)
        }
      }
    },
    { when: ({ issues }) => issues.length === 0 },
  )
export const setupSchema = setupWith(DEFAULT_PENALTY)
export type Setup = z.output<typeof setupSchema>
export type Rules = Setup['rules']

const longhand = fields({
  cast: spellId.optional(),
  compose: compositionSchema.optional(),
  describe: line(MAX_DESCRIPTION).optional(),
  brace: z.literal(true, 'write true, or leave it out').optional(),
  schools: setOf(school, SCHOOLS.length).optional(),
  target: seatNumber.optional(),
  fudge: flag.optional(),
})
  .refine(
    ({ cast, compose, describe, brace }) =>
      [cast, compose, describe, brace].filter(Boolean).length === 1,
    'give exactly one of cast, compose, describe and brace',
  )
  .refine(({ schools, describe }) => !schools || describe, 'only a described spell names schools')
  .refine(({ brace, target }) => !brace || target === undefined, 'bracing has no target')

export const moveForms = z.union([longhand, spellId, z.literal('brace')])

/** A bare name is short for bracing, or for casting that spell. */
export const moveSchema = z.preprocess((input) => {
  if (typeof input !== 'string') return input
  return input.trim().toLowerCase() === 'brace' ? { brace: true } : { cast: input }
}, longhand)
export type Move = z.output<typeof moveSchema>
