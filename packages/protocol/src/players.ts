import { fields, line } from '@wandplay/rules'
import * as z from 'zod'
import { appearance } from './looks.ts'
import { MAX_NAME_LENGTH } from './names.ts'

const nameOf = (maxLength: number) =>
  line(maxLength)
    .normalize('NFC')
    .regex(/^\P{Bidi_Control}*$/u, 'cannot hold characters that turn the direction of text')

const NO_LETTER = 'needs at least one letter or digit'

// Unicode lists the characters that show nothing, and a few of them count as letters.
export const playerName = nameOf(MAX_NAME_LENGTH).regex(
  /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}]/u,
  NO_LETTER,
)

/** A character file may hold any name that a table has ever stored. */
export const storedName = nameOf(MAX_NAME_LENGTH).regex(/[\p{L}\p{N}]/u, NO_LETTER)

/** A tournament's or a table's name, which may be all symbols. U+2800 is Braille's blank. */
export const titleName = nameOf(60).regex(
  /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{P}\p{S}]/u,
  'needs at least one character that can be seen',
)

/** A name to look for. Capitals can be longer than the name, and a copy can bring unseen marks. */
export const typedName = line(4 * MAX_NAME_LENGTH).regex(/[\p{L}\p{N}]/u, NO_LETTER)

const NOT_AN_ID = 'expected the id of a player, as in a duel’s seats'
export const playerId = z.string(NOT_AN_ID).regex(/^[\w:-]{1,64}$/, NOT_AN_ID)

export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(['guest', 'account', 'builtin', 'deleted']),
  bot: z.boolean().describe('An account that a program plays. Built-in opponents go by `kind`.'),
  ...appearance,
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
