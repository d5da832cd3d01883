import { disciplineId, fields, list, wholeNumber } from '@wandplay/rules'
import * as z from 'zod'
import { playerSchema } from './players.ts'
import { rankSchema } from './view.ts'

const MAX_LESSONS = 20

export const academyOpponentSchema = z.object({
  id: z.string(),
  player: playerSchema,
  line: z.string().describe('What they say of themselves.'),
  brief: z.string().describe('The rule or perk that the duel teaches.'),
  pupil: rankSchema.describe('The rank that the caller is lent for it.'),
  rank: rankSchema,
  status: z
    .enum(['beaten', 'open', 'locked'])
    .describe('Each is locked until the one before is beaten.'),
  defeats: z.int().describe('The caller’s, with any draws.'),
  match: z.string().nullable().describe('The caller’s unfinished duel with them.'),
  hint: z.string().nullable().describe('After a defeat. It grows plainer with each.'),
  habit: z
    .object({ tell: z.string(), counter: z.string() })
    .nullable()
    .describe('Once they are beaten.'),
})
export type AcademyOpponent = z.infer<typeof academyOpponentSchema>

export const academySchema = z.object({
  lessons: z
    .array(z.object({ discipline: z.string(), lesson: z.int() }))
    .describe('The lessons of the tutorial that the caller has finished.'),
  opponents: z.array(academyOpponentSchema).describe('In the order that they are met.'),
})
export type Academy = z.infer<typeof academySchema>

export const lessonsRequest = fields({
  discipline: disciplineId,
  lessons: list(wholeNumber(1, MAX_LESSONS), MAX_LESSONS).describe('Counted from 1.'),
})

export const opponentParams = z.object({ id: z.string().max(64) })

export const debriefSchema = z.object({
  opponent: academyOpponentSchema,
  chances: z.int().describe('The exchanges in which the opponent’s habit gave their move away.'),
  taken: z.int().describe('How many of those the caller won.'),
  next: academyOpponentSchema.nullable().describe('The first whom the caller has yet to beat.'),
})
export type Debrief = z.infer<typeof debriefSchema>

export const academyProgressSchema = z.object({
  beaten: z.array(playerSchema),
  total: z.int().describe('How many opponents there are.'),
})
