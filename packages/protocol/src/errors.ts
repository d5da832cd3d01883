import * as z from 'zod'

export const problemSchema = z.object({
  /** `area.cause`, such as `move.already_locked`. */
  code: z.string(),
  message: z.string(),
  /** Present when the same request may succeed later. */
  retryable: z.literal(true).optional(),
})
export type Problem = z.infer<typeof problemSchema>

export const errorSchema = z.object({ error: problemSchema })
