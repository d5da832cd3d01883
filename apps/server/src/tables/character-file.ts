import { CHARACTER_FILE_FORMAT, characterFileSchema } from '@wandplay/protocol'
import type { Character } from '../generated/prisma/client.ts'
import { assertShallow } from '../http/message.ts'
import { checked, invalid } from '../refusal.ts'
import { JsonFault, jsonValues, lineAt } from '../scripts/json-values.ts'
import { enrol } from './characters.ts'
import { sheetsOf } from './sheets.ts'
import type { Sitting } from './sitting.ts'

export function exportCharacters(characters: readonly Character[]) {
  return {
    format: CHARACTER_FILE_FORMAT,
    characters: characters.map((character) => {
      const { name, npc, diploma, wins, defeats, draws } = character
      return { name, npc, diploma, wins, defeats, draws, sheets: sheetsOf(character) }
    }),
  }
}

export async function importCharacters(sitting: Sitting, file: string) {
  const { characters } = checked(characterFileSchema, readJson(file.replace(/^\uFEFF/, '')))
  await enrol(sitting, characters, (index) => ['characters', index])
}

function readJson(text: string) {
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
