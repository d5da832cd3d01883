import { fields, flag } from '@wandplay/rules'
import * as z from 'zod'
import { MIN_PASSWORD_LENGTH } from './names.ts'
import { playerName, sessionSchema, typedName } from './players.ts'

/** Letters of any script, and the joiners and punctuation that Unicode allows within a word (UAX 31). */
export const accountName = playerName
  .regex(
    /^(?:[\p{L}\p{M}\p{N}\p{Zs}_.'‘’·֊׳״་‐‧゠・･-]|\p{Join_Control})+$/u,
    'can hold letters, digits, spaces and _ . - ’ only',
  )
  .regex(/^(?!.*\p{M}{5})/u, 'cannot stack that many marks on one letter')
  .overwrite((name) => name.replace(/(\p{Zs})\p{Zs}+/gu, '$1'))

// Keyboards differ in how they compose an accented letter.
const password = z
  .string('expected a password')
  .max(256, 'can have at most 256 characters')
  .normalize('NFKC')
const newPassword = password.min(
  MIN_PASSWORD_LENGTH,
  `needs at least ${MIN_PASSWORD_LENGTH} characters`,
)

const bringGuest = flag
  .default(false)
  .describe('Sent with a guest’s token, it hands all that the guest has to the account.')

export const signUpRequest = fields({
  name: accountName,
  password: newPassword,
  bot: flag.default(false),
  invitation: z
    .string('expected the invitation link, or its code')
    .max(400)
    .optional()
    .describe('The link or its code, on a server where sign-up is by invitation.'),
})
export const signInRequest = fields({ name: typedName, password, bringGuest })
export const recoveryRequest = fields({
  name: typedName,
  code: z.string().max(64).describe('The account’s recovery code, or the one in a reset link.'),
  password: newPassword.describe('The new password.'),
  bringGuest,
})
export const passwordRequest = fields({
  current: password,
  password: newPassword.describe('The new password.'),
})
export const confirmationRequest = fields({ password })

export const recoveryCodeSchema = z.object({
  recoveryCode: z.string().describe('Shown this once, and stored only as a hash.'),
})

export const newAccountSchema = sessionSchema.extend(recoveryCodeSchema.shape)
export type NewAccount = z.infer<typeof newAccountSchema>

const names = (what: string) => z.array(z.string()).describe(`The names of ${what}.`)

export const belongingsSchema = z.object({
  unfinishedDuels: z.int(),
  finishedDuels: z.int(),
  tablesRun: names('the tables that they run'),
  tablesJoined: names('the tables that they play at'),
  characters: names('the characters that they play'),
  tournaments: names('the tournaments that they have entered'),
  wands: z.int(),
  puzzles: z.int().describe('How many they have answered.'),
})
export type Belongings = z.infer<typeof belongingsSchema>

export const doneSchema = z.object({ ok: z.literal(true) })
