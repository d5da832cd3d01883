import { type CharacterFile, MAX_CHARACTERS, type TableAct } from '@wandplay/protocol'
import { insertRows } from '../../platform/database/sql.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { invalid } from '../../platform/runtime/refusal.ts'
import { type LockedTable, saveSheets } from './locked-table.ts'
import { spreadName } from './renaming.ts'
import { readSheets } from './sheets.ts'
import { readCharacterFile } from './tasks.ts'

type Draft = Partial<Omit<CharacterFile['characters'][number], 'sheets'>> & {
  name: string
  npc: boolean
  sheets: string
}

async function enrol({ tx, table }: LockedTable, drafts: Draft[]) {
  if (table.characters.length + drafts.length > MAX_CHARACTERS) {
    throw invalid(`A table can have ${MAX_CHARACTERS} characters. Remove some first.`)
  }
  if (drafts.length === 0) return
  const last = Math.max(0, ...table.characters.map(({ place }) => place))
  const data = drafts.map((draft, index) => ({
    ...draft,
    id: newId(),
    tableId: table.id,
    place: last + 1 + index,
  }))
  await tx.$executeRaw(insertRows('Character', data, ['sheets']))
}

export const addCharacter = (locked: LockedTable, draft: TableAct<'add'>) =>
  enrol(locked, [{ ...draft, sheets: JSON.stringify(readSheets(draft.sheets, [])) }])

export async function editCharacter(locked: LockedTable, edit: TableAct<'edit'>) {
  const { character: id, sheets, ...data } = edit
  const character = locked.idleCharacter(id)
  await saveSheets(locked.tx, character, readSheets(sheets, []))
  if (data.name && data.name !== character.name) await spreadName(locked, character, data.name)
  const playerId = data.npc ? null : character.playerId
  await locked.tx.character.update({ where: { id }, data: { ...data, playerId } })
}

export async function removeCharacter(locked: LockedTable, { character }: TableAct<'remove'>) {
  await locked.tx.character.delete({ where: { id: locked.idleCharacter(character).id } })
}

export const importCharacters = (locked: LockedTable, file: string) =>
  enrol(locked, locked.compute(readCharacterFile, file))
