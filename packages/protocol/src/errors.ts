import * as z from 'zod'

export const problemSchema = z.object({
  code: z.string().describe('`area.cause`, such as `move.already_locked`.'),
  message: z.string(),
  retryable: z
    .literal(true)
    .optional()
    .describe('Present when the same request may succeed later.'),
})
export type Problem = z.infer<typeof problemSchema>

export const errorSchema = z.object({ error: problemSchema })
