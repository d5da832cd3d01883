import { disciplineId, fields, flag, line, PLACING_DUELS, wholeNumber } from '@wandplay/rules'
import * as z from 'zod'
import { page } from './ladder.ts'
import { playerSchema, titleName } from './players.ts'

export const seasonParams = z.object({
  id: z.string().regex(/^[\w-]{1,64}$/, 'expected the id of a season'),
})

const moment = z
  .union(
    [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })],
    'expected a time with its zone, such as 2030-01-31T19:00:00+01:00',
  )
  .refine((text) => {
    const year = new Date(text).getUTCFullYear()
    return year >= 1970 && year < 3000
  }, 'must be in a year from 1970 to 2999')

const TERMS = {
  name: titleName,
  startsAt: moment,
  endsAt: moment.describe('A duel that ends at this very moment is not in the season.'),
  minimumDuels: wholeNumber(0, 1000).describe('The duels that it takes to have a position.'),
  repeats: flag.describe('Whether a season as long follows it by itself.'),
  timeZone: line(64).describe(
    'Such as `Europe/Oslo`. The seasons that follow keep to its calendar and its clocks.',
  ),
}

export const seasonRequest = fields({
  ...TERMS,
  discipline: disciplineId.optional().describe('Left out, `wizardly`.'),
  minimumDuels: TERMS.minimumDuels.default(PLACING_DUELS),
  repeats: TERMS.repeats.default(false),
  timeZone: TERMS.timeZone.default('UTC'),
})
export type SeasonTerms = z.output<typeof seasonRequest>

export const seasonChanges = fields(z.object(TERMS).partial().shape)
export type SeasonChanges = z.output<typeof seasonChanges>

export const seasonsQuery = fields({ page })
export const currentSeasonQuery = fields({
  discipline: disciplineId.optional().describe('Left out, `wizardly`.'),
})

export const seasonSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  discipline: z.string(),
  status: z.enum(['coming', 'running', 'over']),
  startsAt: z.iso.datetime(),
  endsAt: z.iso.datetime(),
  minimumDuels: z.int(),
  repeats: z.boolean(),
  champion: playerSchema.nullable().describe('Null until it is over, or if nobody had a position.'),
})
export type SeasonSummary = z.infer<typeof seasonSummarySchema>

export const seasonStandingSchema = playerSchema.extend({
  position: z.int().nullable().describe('From 1. Null with fewer duels than `minimumDuels`.'),
  rating: z.int(),
  wins: z.int(),
  defeats: z.int(),
  draws: z.int(),
  trophy: z.int().nullable().describe('1, 2 or 3, once the season is over.'),
})
export type SeasonStanding = z.infer<typeof seasonStandingSchema>

export const seasonSchema = seasonSummarySchema.extend({
  standings: z.array(seasonStandingSchema).describe('50 a page.'),
  total: z.int().describe('The players in the table.'),
  own: seasonStandingSchema.nullable().describe('The caller’s line, on whichever page it is.'),
})
export type Season = z.infer<typeof seasonSchema>

export const currentSeasonSchema = z.object({ season: seasonSchema.nullable() })

export const seasonsSchema = z.object({
  seasons: z.array(seasonSummarySchema).describe('20 a page, the latest first.'),
  more: z.boolean(),
})
export type Seasons = z.infer<typeof seasonsSchema>

export const seasonTrophiesSchema = z.object({
  trophies: z
    .array(z.object({ season: seasonSummarySchema, place: z.int().describe('1, 2 or 3.') }))
    .describe('20 a page, the latest first.'),
  more: z.boolean(),
})
export type SeasonTrophies = z.infer<typeof seasonTrophiesSchema>
