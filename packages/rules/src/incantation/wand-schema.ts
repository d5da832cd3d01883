import * as z from 'zod'
import { capitalised } from '../capitalised.ts'
import { fields, flag, line, list, named, quote, wholeNumber } from '../schema.ts'
import { AFFINITIES } from './affinities.ts'
import { MAX_PROPERTIES, PROPERTIES } from './unique.ts'
import {
  MAX_CHARGES,
  MAX_LEVEL,
  MAX_POTENCY,
  MIN_POTENCY,
  type Shares,
  shareOf,
  type Wand,
} from './wand.ts'

const affinity = named('an affinity', AFFINITIES)
const isIce = (name: unknown) => typeof name === 'string' && /^\s*ice\s*$/i.test(name)

/** The article's "ice" is Water. */
export const affinitySchema = z.preprocess((name) => (isIce(name) ? 'water' : name), affinity)

function thaw(shares: unknown) {
  if (typeof shares !== 'object' || shares === null || !Object.keys(shares).some(isIce)) {
    return shares
  }
  // Spelt apart from any "water" beside it, so that the two are refused as given twice.
  return Object.fromEntries(
    Object.entries(shares).map(([name, share]) => [isIce(name) ? 'Water ' : name, share]),
  )
}

const total = (shares: Shares) =>
  AFFINITIES.reduce((sum, each) => sum + shareOf({ shares }, each), 0)

const percentages: z.ZodType<Shares> = fields(
  Object.fromEntries(
    AFFINITIES.map((each) => [
      each,
      wholeNumber(0, 100)
        .optional()
        .meta({ title: capitalised(each) }),
    ]),
  ),
)

export const sharesSchema: z.ZodType<Shares> = z.preprocess(
  thaw,
  percentages.superRefine((shares, context) => {
    if (total(shares) !== 100) context.addIssue(`the shares must total 100, not ${total(shares)}`)
  }),
)

export const levelSchema = wholeNumber(1, MAX_LEVEL)

const error = ({ input }: { input?: unknown }) =>
  `expected a number from ${MIN_POTENCY} to ${MAX_POTENCY}, not ${quote(input)}`
const potency = z.number({ error }).min(MIN_POTENCY, { error }).max(MAX_POTENCY, { error })

const slot = fields({
  property: named('a property', PROPERTIES).meta({ title: 'Property' }),
  revealed: flag.default(false).meta({ title: 'Revealed' }),
})

const uniqueSchema = fields({
  name: line(60).meta({ title: 'Name' }),
  properties: list(
    slot,
    MAX_PROPERTIES,
    `a unique wand has at most ${MAX_PROPERTIES} properties`,
    'expected a list of properties',
  )
    .refine(
      (slots) => new Set(slots.map(({ property }) => property)).size === slots.length,
      'a property cannot be given twice',
    )
    .default([])
    .meta({ title: 'Properties' }),
})

export const wandSchema: z.ZodType<Wand> = fields({
  level: levelSchema.meta({ title: 'Level' }),
  shares: sharesSchema.meta({ title: 'Shares, in percent' }),
  potency: potency.default(1).meta({ title: 'Potency' }),
  charges: wholeNumber(1, MAX_CHARGES).optional().meta({ title: 'Charges' }),
  spent: wholeNumber(0, MAX_CHARGES).optional().meta({ title: 'Charges spent' }),
  unique: uniqueSchema.optional().meta({ title: 'Unique' }),
})
