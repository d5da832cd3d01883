import { disciplineId, fields, flag, line, named } from '@wandplay/rules'
import * as z from 'zod'
import { MAX_REASON_LENGTH, MAX_TITLE_LENGTH, MAX_WRITING_LENGTH, WRITINGS } from './names.ts'
import { nonce } from './nonce.ts'
import { playerSchema } from './players.ts'
import { linkKey, tableParams } from './tables.ts'
import { resultSchema } from './view.ts'

const { id } = tableParams.shape

const NOT_AN_ENTRY = 'expected the id of an entry'
export const entryParams = z.object({
  id,
  entry: z.coerce
    .number(NOT_AN_ENTRY)
    .pipe(z.int32(NOT_AN_ENTRY).positive(NOT_AN_ENTRY))
    .meta({ type: 'integer', minimum: 1 }),
})

export const storyQuery = fields({
  key: linkKey,
  before: z
    .string()
    .regex(/^\d{1,13}\.\d{1,9}$/, 'expected the `earlier` of a page')
    .optional()
    .describe('The `earlier` of the page after this one.'),
  only: named('a part of the story', ['journal'])
    .optional()
    .describe('`journal` gives only recaps, handouts and notes.'),
})

const key = nonce
  .optional()
  .describe('Of your own for each entry. It makes the call safe to send again.')

/** Text of several lines, however its writer's system ends them. */
const prose = z
  .string('expected text in double quotes')
  .overwrite((text) => text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n').trim())
  .max(MAX_WRITING_LENGTH, `can have at most ${MAX_WRITING_LENGTH} characters`)
  .regex(/^(?:[\t\n]|[^\p{Cc}\p{Cs}])*$/u, 'cannot hold control characters')

export const rollRequest = fields({
  dice: z
    .string('expected dice in double quotes, such as "d20+3"')
    .describe('Such as `d20+3`, `2D6 - 1`, `1d8 + 2d4`, `4dF`, `d%`, `2d20kh1` or `3d6x10`.'),
  reason: line(MAX_REASON_LENGTH).optional(),
  hidden: flag.default(false).describe('Only the game master learns what the dice gave.'),
  key,
})

const writing = {
  kind: named('a kind of writing', WRITINGS).describe('A note is the game master’s alone.'),
  title: line(MAX_TITLE_LENGTH).optional(),
  text: prose.min(1, 'cannot be empty'),
  to: id.nullable().describe('The one player who may read it, or null for all.'),
}
export const writingRequest = fields({ ...writing, to: writing.to.default(null), key })
/** `to` has no default, so that mending a handout's words cannot show it to everyone. */
export const rewritingRequest = fields({
  ...writing,
  base: prose.optional().describe('The text that was edited. It is refused if that has changed.'),
})
export type Writing = z.output<typeof rewritingRequest>

export const castRequest = fields({
  character: id,
  discipline: disciplineId,
  spell: z.unknown().default({}).describe('As the discipline’s `spell` in the handbook.'),
  intent: line(MAX_REASON_LENGTH).optional().describe('What it is meant to do.'),
  on: id.optional().describe('The character whom it is cast on. A cure is written to their sheet.'),
  hidden: flag.default(false).describe('Only the caller and the game master read of it.'),
  key,
})
export type CastRequest = z.output<typeof castRequest>

export const proposalRequest = fields({
  character: id,
  discipline: disciplineId,
  sheet: z.unknown().describe('The whole sheet, as the player would have it.'),
  base: z
    .unknown()
    .optional()
    .describe('The sheet that they began from, if it may have changed since.'),
  reason: line(MAX_REASON_LENGTH).optional(),
  key,
})
export type ProposalRequest = z.output<typeof proposalRequest>

export const entryRulingRequest = fields({
  ruling: line(60).describe('One of the entry’s `rulings`.'),
})
export const outcomeRequest = fields({ text: prose.describe('Empty, it takes the words back.') })

const faceSchema = z.object({
  sides: z.union([z.int(), z.literal('F')]),
  value: z.int().describe('A Fudge die shows −1, 0 or 1.'),
  dropped: z.literal(true).optional(),
})

const ENTRY = {
  id: z.int(),
  at: z.iso.datetime(),
  text: z.string().describe('The entry in words.'),
  author: playerSchema.nullable().describe('Null for what the rules tell.'),
  private: z.boolean().describe('Whether it is only for the game master, and any `reader`.'),
  reader: playerSchema.nullable(),
}

/** Something that is put to the game master. */
const REQUEST = {
  ...ENTRY,
  name: z.string().describe('The character’s.'),
  discipline: z.string(),
  status: z
    .enum(['waiting', 'settled', 'refused', 'lapsed'])
    .describe('It lapses if its character is removed while it waits.'),
  rulings: z.array(z.string()).describe('For the game master, while it waits.'),
}

export const rollSchema = z.object({
  kind: z.literal('roll'),
  ...ENTRY,
  dice: z.string(),
  reason: z.string().nullable(),
  total: z.int().nullable().describe('A hidden roll’s is null for all but the game master.'),
  faces: z.array(faceSchema),
})

export const entrySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('story'), ...ENTRY }),
  z.object({
    kind: z.literal('encounter'),
    ...ENTRY,
    match: z.string(),
    discipline: z.string(),
    names: z.array(z.string()),
    sides: z.array(z.int()),
    result: resultSchema,
  }),
  rollSchema,
  z.object({ kind: z.enum(WRITINGS), ...ENTRY, title: z.string().nullable() }),
  z.object({
    kind: z.literal('spell'),
    ...REQUEST,
    declared: z.string().describe('What the character does.'),
    intent: z.string().nullable(),
    advice: z.string().nullable().describe('For the game master, while it waits.'),
    faces: z.array(faceSchema),
    told: z.string().nullable().describe('What the rules made of it.'),
    outcome: z.string().nullable().describe('What the game master says came of it.'),
  }),
  z.object({
    kind: z.literal('proposal'),
    ...REQUEST,
    changes: z.array(z.string()),
    reason: z.string().nullable(),
  }),
])
export type StoryEntry = z.infer<typeof entrySchema>
export type EntryOf<Kind extends StoryEntry['kind']> = StoryEntry & { kind: Kind }

export const storySchema = z.object({
  entries: z.array(entrySchema).describe('50 a page, in the order that they happened.'),
  waiting: z
    .array(entrySchema)
    .describe('With the latest page: the spells and proposals that wait for a ruling.'),
  earlier: z.string().nullable().describe('The `before` of the page before, if there is one.'),
})
export type Story = z.infer<typeof storySchema>
