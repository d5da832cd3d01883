import { fields, line } from '@wandplay/rules'
import * as z from 'zod'
import { MAX_NAME_LENGTH } from './names.ts'

export const playerName = line(MAX_NAME_LENGTH)
  .normalize('NFC')
  .regex(/[\p{L}\p{N}]/u, 'needs at least one letter or digit')
  .regex(/^\P{Bidi_Control}*$/u, 'cannot hold characters that turn the direction of text')

const NOT_AN_ID = 'expected the id of a player, as in a duel’s seats'
export const playerId = z.string(NOT_AN_ID).regex(/^[\w:-]{1,64}$/, NOT_AN_ID)

export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(['guest', 'account', 'builtin', 'deleted']),
  bot: z.boolean().describe('An account that a program plays. Built-in opponents go by `kind`.'),
})
export type Player = z.infer<typeof playerSchema>

export const guestRequest = fields({
  name: playerName.optional().describe('Left out, the server makes one up.'),
})
export const renameRequest = fields({ name: playerName })

export const sessionSchema = playerSchema.extend({
  token: z.string().describe('Send it as `Authorization: Bearer TOKEN`.'),
})
export type Session = z.infer<typeof sessionSchema>

export const meSchema = z.object({
  player: playerSchema.nullable().describe('Null for a spectator.'),
  admin: z.boolean(),
})
export type Me = z.infer<typeof meSchema>
