import {
  anyRules,
  disciplineId,
  fields,
  flag,
  list,
  named,
  quote,
  RANKS,
  wholeNumber,
} from '@wandplay/rules'
import { PLACES } from '@wandplay/rules/look'
import { MAX_SEATS } from '@wandplay/rules/skirmish'
import * as z from 'zod'
import { guiseRequest, guiseSchema } from './looks.ts'
import { CLOCK_NAMES, MAX_CHARACTER_FILE_BYTES, MAX_CHARACTERS } from './names.ts'
import { playerName, playerSchema, storedName, titleName } from './players.ts'
import { rankSchema, resultSchema } from './view.ts'

const id = z.string().regex(/^[\w:-]{1,64}$/, 'expected an id')
const count = wholeNumber(0, 1_000_000)

export const tableParams = z.object({ id })
export const linkKey = z
  .string()
  .max(64)
  .optional()
  .describe('From the table’s link, once that has been renewed. Members need none.')
export const tableQuery = z.object({ key: linkKey })
export const exportQuery = z.object({ character: id.optional().describe('This one alone.') })
export const accountQuery = fields({
  copy: named('a copy', ['own', 'players'])
    .default('own')
    .describe('`players` leaves out what only the game master knows.'),
})
export const tableRequest = fields({ name: titleName })

const character = {
  name: playerName,
  npc: flag,
  diploma: named('a diploma', RANKS.slice(1)).nullable(),
  wins: count,
  defeats: count,
  draws: count,
}

export const CHARACTER_FILE_FORMAT = 1

/** What a table's characters are exported as, and imported from. Each discipline reads its sheet. */
export const characterFileSchema = fields({
  format: z
    .literal(CHARACTER_FILE_FORMAT, {
      error: ({ input }) =>
        `this Wandplay reads format ${CHARACTER_FILE_FORMAT}, not ${quote(input)}`,
    })
    .default(CHARACTER_FILE_FORMAT),
  characters: list(
    fields({
      name: storedName,
      npc: character.npc.default(false),
      diploma: character.diploma.default(null),
      wins: count.default(0),
      defeats: count.default(0),
      draws: count.default(0),
      guise: guiseRequest.optional(),
      sheets: z.unknown().default({}),
    }),
    MAX_CHARACTERS,
    `a table can have ${MAX_CHARACTERS} characters`,
    'expected a list of characters',
  ),
})
export type CharacterFile = z.output<typeof characterFileSchema>

export const importRequest = fields({
  file: z
    .string('expected the text of a character file')
    .max(MAX_CHARACTER_FILE_BYTES, `can hold ${MAX_CHARACTER_FILE_BYTES / 2 ** 20} MiB`)
    .describe('The text of a character file.'),
  namesakes: named('a way to treat namesakes', ['add', 'skip', 'refuse'])
    .default('add')
    .describe('For a character whose name is at the table already. `refuse` imports nothing.'),
})

const TOO_MANY = `an encounter has at most ${MAX_SEATS} seats`

const part = { character: id, side: z.int(), bot: z.string().max(64).optional() }

const plan = {
  discipline: disciplineId,
  rules: anyRules.pipe(z.record(z.string(), z.unknown())).default({}),
  clock: named('a clock', CLOCK_NAMES).default('none'),
  place: named('a place', PLACES).default('hall'),
  seats: list(
    fields({
      ...part,
      reserve: flag.optional().describe('Held back, and unknown to the players, until brought in.'),
    }),
    MAX_SEATS,
    TOO_MANY,
  ).describe('A character with no player and no `bot` is played by the game master.'),
}

/** What can be done at a table, by the last word of its path. All but five are the game master's. */
export const TABLE_ACTS = {
  join: fields({ key: linkKey }),
  take: fields({ character: id, key: linkKey }),
  release: fields({ character: id }),
  leave: fields({}),
  dress: fields({ character: id, guise: guiseRequest }),

  customs: fields({
    name: titleName.optional(),
    inTown: flag.optional(),
    realDice: flag.optional(),
    peeks: flag.optional(),
  }),
  add: fields({
    name: character.name,
    npc: flag.default(false),
    guise: guiseRequest.optional(),
    sheets: z.unknown().default({}).describe('By discipline.'),
  }),
  edit: fields({
    character: id,
    ...z.object(character).partial().shape,
    sheets: z
      .unknown()
      .default({})
      .describe('By discipline. Each one given replaces that discipline’s, and the rest stay.'),
    base: z
      .unknown()
      .default({})
      .describe(
        'By discipline, the sheet that the edit began from. What has changed since is then kept, and a field that both changed is refused.',
      ),
  }),
  copy: fields({ character: id, name: character.name }),
  remove: fields({ character: id }),
  assign: fields({
    character: id,
    player: id.nullable().describe('Null frees the character for anyone at the table to take.'),
  }),
  dismiss: fields({
    player: id,
    bar: flag
      .default(false)
      .describe('They can neither read the table nor join it, until pardoned.'),
    renew: flag.default(false).describe('Renews the link too.'),
  }),
  pardon: fields({ player: id }),
  renew: fields({}),
  time: fields({ hours: wholeNumber(1, 100_000), resting: flag.default(true) }),
  interlude: fields({
    discipline: disciplineId,
    interlude: z.string().max(64),
    characters: list(id, 8).describe('One for each of the interlude’s `roles` in the handbook.'),
    input: z.unknown().default({}),
  }),
  encounter: fields(plan),
  prepare: fields({
    name: titleName.describe('One already prepared under this name is replaced.'),
    formerly: titleName.optional().describe('The name of one that this replaces too.'),
    ...plan,
  }),
  discard: fields({ name: titleName }),
  reinforce: fields({
    match: id.describe('The encounter under way.'),
    seats: list(fields(part), MAX_SEATS, TOO_MANY).min(1, 'choose someone to bring in'),
  }),
}

export type TableActName = keyof typeof TABLE_ACTS
export type TableAct<Name extends TableActName> = z.output<(typeof TABLE_ACTS)[Name]>

export const characterSchema = z.object({
  id: z.string(),
  name: z.string(),
  npc: z.boolean(),
  guise: guiseSchema,
  player: playerSchema.nullable(),
  wins: z.int(),
  defeats: z.int(),
  draws: z.int(),
  diploma: rankSchema.nullable(),
  rank: rankSchema,
  sheets: z
    .record(
      z.string(),
      z.object({
        sheet: z
          .unknown()
          .describe(
            'Whole for the game master, less its secrets for its own player, and null for others.',
          ),
        summary: z.array(z.string()),
        belongings: z
          .array(z.string())
          .describe('For the game master, what interludes pick by number.'),
        unfit: z.string().nullable(),
        dead: z.boolean(),
      }),
    )
    .describe('For each discipline that the character has a sheet in.'),
})
export type Character = z.infer<typeof characterSchema>

const plannedSeats = z.array(
  z.object({
    character: z.string(),
    side: z.int(),
    bot: z.string().optional(),
    reserve: z.boolean().optional(),
  }),
)

export const tableSchema = z.object({
  id: z.string(),
  url: z.string(),
  name: z.string(),
  referee: playerSchema,
  role: z.enum(['referee', 'player', 'visitor']).describe('The viewer’s.'),
  members: z.array(playerSchema),
  barred: z.array(playerSchema).describe('Listed to the game master alone.'),
  inTown: z.boolean().describe('The place in the story.'),
  hours: z.int().describe('The time in the story.'),
  realDice: z.boolean().describe('Whether the game master types in real dice.'),
  peeks: z.boolean().describe('Whether the game master sees locked moves.'),
  characters: z.array(characterSchema).describe('NPCs are listed to the game master alone.'),
  encounters: z
    .array(
      z.object({
        id: z.string(),
        discipline: z.string(),
        at: z.iso.datetime(),
        names: z.array(z.string()),
        characters: z
          .array(z.string().nullable())
          .describe('By seat, the id of a character that the viewer is shown, or else null.'),
        sides: z.array(z.int()),
        result: resultSchema.nullable(),
      }),
    )
    .describe('The latest first. One with no result is under way.'),
  prepared: z
    .array(
      z.object({
        name: z.string(),
        discipline: z.string(),
        rules: z.record(z.string(), z.unknown()),
        clock: z.enum(CLOCK_NAMES),
        place: z.enum(PLACES),
        seats: plannedSeats,
      }),
    )
    .describe('Encounters to come, without characters since removed. For the game master alone.'),
  reserve: plannedSeats.describe(
    'Who was held back from the encounter under way. For the game master alone.',
  ),
  notes: z
    .array(z.object({ id: z.int(), at: z.iso.datetime(), text: z.string(), private: z.boolean() }))
    .describe('What has happened between encounters, the latest first.'),
})
export type Table = z.infer<typeof tableSchema>

export const tableListSchema = z.object({
  tables: z.array(tableSchema.pick({ id: true, name: true, referee: true, role: true })),
})
export type TableList = z.infer<typeof tableListSchema>

/** What a game master's forms are drawn from. */
export const handbookSchema = z.object({
  disciplines: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      formal: z.boolean(),
      rules: z.unknown().describe('A JSON Schema.'),
      sheet: z.unknown().describe('A JSON Schema.'),
      spell: z.unknown().describe('A JSON Schema, of what is cast outside a fight.'),
      readyMade: z.record(z.string(), z.unknown()),
      interludes: z.array(
        z.object({
          id: z.string(),
          title: z.string(),
          roles: z.array(z.string()).readonly(),
          input: z.unknown().describe('A JSON Schema.'),
        }),
      ),
      bots: z
        .array(
          z.object({ id: z.string(), player: z.string(), name: z.string(), style: z.string() }),
        )
        .describe('`id` goes in an encounter’s seat, and `player` in a hand-over.'),
    }),
  ),
})
export type Handbook = z.infer<typeof handbookSchema>
