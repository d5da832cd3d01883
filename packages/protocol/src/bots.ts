import { fields, line } from '@wandplay/rules'
import * as z from 'zod'
import { MAX_TOKEN_NAME_LENGTH } from './names.ts'
import { playerSchema } from './players.ts'

export const tokenRequest = fields({ name: line(MAX_TOKEN_NAME_LENGTH) })
export const tokenParams = z.object({
  id: z.string().regex(/^\w{1,64}$/, 'expected the id of a token, as it is listed'),
})

export const apiTokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  createdAt: z.iso.datetime(),
})
export type ApiToken = z.infer<typeof apiTokenSchema>

/** The token itself is shown this once, and stored only as a hash. */
export const newApiTokenSchema = apiTokenSchema.extend({ token: z.string() })
export type NewApiToken = z.infer<typeof newApiTokenSchema>

export const apiTokensSchema = z.object({ tokens: z.array(apiTokenSchema) })
export type ApiTokens = z.infer<typeof apiTokensSchema>

/** The bot accounts that are connected, and so can answer a challenge. */
export const onlineBotsSchema = z.object({ bots: z.array(playerSchema) })
export type OnlineBots = z.infer<typeof onlineBotsSchema>
