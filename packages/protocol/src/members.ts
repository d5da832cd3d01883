import { fields, flag } from '@wandplay/rules'
import * as z from 'zod'
import { page, search } from './ladder.ts'
import { CLOCK_NAMES } from './names.ts'
import { playerSchema } from './players.ts'
import { seatSchema } from './view.ts'

const online = z.boolean().describe('False too for one who hides their presence.')

const memberSchema = z.object({ player: playerSchema, online })
export type Member = z.infer<typeof memberSchema>

export const membersQuery = fields({ search, page })
export const membersSchema = z.object({
  members: z.array(memberSchema).describe('50 a page: those who are online, and then the rest.'),
  total: z.int(),
  online: z.int().describe('How many of the `total` are.'),
  more: z.boolean(),
})

export const namedMemberSchema = memberSchema.extend({
  challengeable: z.boolean().describe('False for the caller, across a block, and after a ban.'),
})

export const presenceRequest = fields({ hidden: flag })
export const presenceSchema = z.object({ hidden: z.boolean() })

const postingSchema = z.object({
  id: z.string().describe('The match, whose seat is taken as any other is.'),
  host: playerSchema,
  rating: seatSchema.shape.rating,
  online,
  discipline: z.string(),
  clock: z.enum(CLOCK_NAMES),
  rated: z.boolean(),
  custom: z
    .boolean()
    .describe('Whether its rules or duelists are other than the discipline’s own.'),
})
export type Posting = z.infer<typeof postingSchema>

const seekerSchema = z.object({
  id: z.string().describe('Of the seek.'),
  player: playerSchema.nullable().describe('Null for one who hides their presence.'),
  rating: seatSchema.shape.rating,
  discipline: z.string(),
})
export type Seeker = z.infer<typeof seekerSchema>

export const boardSchema = z.object({
  challenges: z.array(postingSchema).describe('The newest 100, the caller’s own among them.'),
  seekers: z
    .array(seekerSchema)
    .describe('Up to 100 others in the rated queue, the earliest first.'),
})
export type Board = z.infer<typeof boardSchema>

export const seekParams = z.object({
  id: z.string().regex(/^[\w-]{1,64}$/, 'expected the id of a seek, as on the board'),
})
