import {
  CHARACTER_FILE_FORMAT,
  type Character,
  characterFileSchema,
  MAX_CHARACTERS,
  rankSchema,
} from '@wandplay/protocol'
import type { Identity, Passing } from '@wandplay/rules'
import { JsonFault, jsonValues, lineAt } from '@wandplay/rules/json'
import type { Character as Row } from '../../generated/prisma/client.ts'
import { assertShallow } from '../../platform/runtime/message.ts'
import { checked, invalid } from '../../platform/runtime/refusal.ts'
import { isShort, task } from '../../platform/workers/task.ts'
import { byNameAlone, type LoanNote } from './loans.ts'
import { accountOf } from './markdown.ts'
import {
  cappedAmong,
  guiseOf,
  type Held,
  heldSheets,
  rankOfCharacter,
  readSheets,
  sheetsOf,
} from './sheets.ts'

const areFew = ({ characters }: { characters: readonly unknown[] }) => characters.length <= 16

/** From a view, as JSON. */
export const writeAccount = task('account', (view: string) => accountOf(JSON.parse(view)), isShort)

/** More than an export of the largest size has. Counting them is far quicker than parsing. */
const MAX_COMMAS = 500_000

function readJson(text: string) {
  if (text.split(',', MAX_COMMAS + 1).length > MAX_COMMAS) {
    throw invalid(`The file holds too much. A table can have ${MAX_CHARACTERS} characters.`)
  }
  try {
    const [first, second] = jsonValues(text)
    if (!first || second) throw invalid('The file should hold one JSON object, as an export does.')
    assertShallow(first.value)
    return first.value
  } catch (fault) {
    if (!(fault instanceof JsonFault)) throw fault
    throw invalid(`line ${lineAt(text, fault.offset)}: ${fault.message}`)
  }
}

export const readCharacterFile = task(
  'character file',
  (file: string) =>
    checked(characterFileSchema, readJson(file.replace(/^\uFEFF/, ''))).characters.map(
      (draft, index) => {
        const sheets = byNameAlone(readSheets(draft.sheets, ['characters', index, 'sheets']))
        // Not refused, since 0.1.0 could export such a sheet.
        const mended = cappedAmong(sheets)
        const capped = Object.keys(mended).length > 0
        return { ...draft, sheets: JSON.stringify({ ...sheets, ...mended }), capped }
      },
    ),
  isShort,
)

export const writeCharacterFile = task(
  'character export',
  (table: { characters: Row[] }) => {
    const characters = table.characters.map((character) => {
      const { name, npc, diploma, wins, defeats, draws } = character
      return {
        name,
        npc,
        diploma,
        wins,
        defeats,
        draws,
        guise: guiseOf(character),
        sheets: byNameAlone(sheetsOf(character)),
      }
    })
    return `${JSON.stringify({ format: CHARACTER_FILE_FORMAT, characters }, null, 2)}\n`
  },
  areFew,
)

/** Every character's sheets after some time has passed, as JSON, and the loans that ran out. */
export const restSheets = task(
  'rest',
  ({ characters, time }: { characters: Row[]; time: Passing }) => {
    const lapses: LoanNote[] = []
    const rested = characters.map((character) => {
      const sheets = heldSheets(character).map(({ discipline: { id, campaign }, sheet }) => {
        const lapse = campaign.loans?.lapse(sheet, time.hours)
        if (lapse) lapses.push({ ...lapse, kind: 'lapse', discipline: id, holder: character.id })
        return [id, campaign.passTime(sheet, time)]
      })
      const all = { ...sheetsOf(character), ...Object.fromEntries(sheets) }
      return { id: character.id, sheets: JSON.stringify(all) }
    })
    return { rested: JSON.stringify(rested), lapses }
  },
  areFew,
)

function viewOfCharacter(
  character: Held,
  toReferee: boolean,
  viewerId: string | undefined,
  party: readonly Identity[],
): Character {
  const own = character.playerId === viewerId
  const sheets = heldSheets(character).map(({ discipline: { id, campaign }, sheet }) => [
    id,
    {
      sheet: toReferee ? sheet : own ? campaign.shown(sheet, party) : null,
      // A sheet can hold what other players must not know, such as a hidden immunity.
      summary: toReferee || own ? campaign.summary(sheet, toReferee) : [],
      belongings: (toReferee && campaign.belongings?.(sheet)) || [],
      unfit: campaign.unfit(sheet),
      dead: campaign.isDead?.(sheet) ?? false,
    },
  ])
  return {
    id: character.id,
    name: character.name,
    npc: character.npc,
    guise: guiseOf(character) ?? { figure: 'wizard', look: null },
    player: character.player,
    wins: character.wins,
    defeats: character.defeats,
    draws: character.draws,
    diploma: rankSchema.nullable().parse(character.diploma),
    rank: rankOfCharacter(character),
    sheets: Object.fromEntries(sheets),
  }
}

export const showCharacters = task(
  'characters',
  (input: { characters: Held[]; toReferee: boolean; viewerId: string | undefined }) => {
    const { characters, toReferee, viewerId } = input
    const party = characters.filter(({ npc }) => !npc)
    return JSON.stringify(
      characters.map((each) => viewOfCharacter(each, toReferee, viewerId, party)),
    )
  },
  areFew,
)
