import { type CharacterFile, MAX_CHARACTERS, type TableAct } from '@wandplay/protocol'
import { disciplineById, mergeEdits, nameKey, type Sheets } from '@wandplay/rules'
import type { Character } from '../../generated/prisma/client.ts'
import { asJson } from '../../platform/database/json.ts'
import { insertRows } from '../../platform/database/sql.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { asRetyped, recallLoans, tieLoans, unborrowed, undoubled } from './loans.ts'
import { type LockedTable, saveSheets } from './locked-table.ts'
import { guiseOf, readSheets, sheetOf, sheetsOf, writtenSheets } from './sheets.ts'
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
    guise: draft.guise && JSON.stringify(draft.guise),
    id: newId(),
    tableId: table.id,
    place: last + 1 + index,
  }))
  await tx.$executeRaw(insertRows('Character', data, ['sheets', 'guise']))
  await tieLoans(
    tx,
    table.id,
    data.map(({ id }) => id),
  )
}

export const addCharacter = (locked: LockedTable, draft: TableAct<'add'>) =>
  enrol(locked, [{ ...draft, sheets: JSON.stringify(writtenSheets(draft.sheets)) }])

export function copyCharacter(locked: LockedTable, { character: id, name }: TableAct<'copy'>) {
  const character = locked.character(id)
  const sheets = JSON.stringify(unborrowed(sheetsOf(character)))
  return enrol(locked, [{ name, npc: character.npc, guise: guiseOf(character), sheets }])
}

/** The edited sheets, with whatever has befallen the character since the edit began from `base`. */
function caughtUp(character: Character, edited: Sheets, base: Sheets): Sheets {
  const sheets = Object.entries(edited).map(([id, sheet]) => {
    if (base[id] === undefined) return [id, sheet]
    const { merged, clashes } = mergeEdits(base[id], sheet, sheetOf(character, disciplineById(id)))
    if (clashes.length === 0) return [id, merged]
    const fields = clashes.map((path) => [id, ...path].join('.')).join(', ')
    throw new Refusal('character.changed', `${character.name} has changed meanwhile, in ${fields}.`)
  })
  return Object.fromEntries(sheets)
}

export async function editCharacter(locked: LockedTable, edit: TableAct<'edit'>) {
  const { tx, table } = locked
  const { character: id, sheets, base, ...data } = edit
  const character = locked.idleCharacter(id)
  const merged = caughtUp(character, readSheets(sheets, ['sheets']), readSheets(base, ['base']))
  await saveSheets(tx, character, asRetyped(writtenSheets(merged), sheetsOf(character)))
  const playerId = data.npc ? null : character.playerId
  await tx.character.update({ where: { id }, data: { ...data, playerId } })
  await tieLoans(tx, table.id)
}

/** An encounter under way keeps the guise that it began with. */
export async function dress(locked: LockedTable, { character: id, guise }: TableAct<'dress'>) {
  const { name, playerId } = locked.character(id)
  if (!locked.isReferee && playerId !== locked.caller.id) {
    throw new Refusal('character.not_yours', `${name} is not your character.`)
  }
  await locked.tx.character.update({ where: { id }, data: { guise: asJson(guise) } })
}

export async function removeCharacter(locked: LockedTable, { character: id }: TableAct<'remove'>) {
  await recallLoans(locked, locked.idleCharacter(id))
  await locked.tx.character.delete({ where: { id } })
}

export async function importCharacters(
  locked: LockedTable,
  request: { file: string; namesakes: string },
) {
  const taken = new Set(locked.table.characters.map(({ name }) => nameKey(name)))
  const read = locked.compute(readCharacterFile, request.file)
  const namesakes = read.map(({ name }) => name).filter((name) => taken.has(nameKey(name)))
  if (namesakes.length > 0 && request.namesakes === 'refuse') {
    throw new Refusal('character.namesake', `Already at this table: ${namesakes.join(', ')}.`)
  }
  const skips = request.namesakes === 'skip'
  const wanted = read.filter(({ name }) => !(skips && taken.has(nameKey(name))))
  const coming = undoubled(wanted, locked.table.characters)
  await enrol(
    locked,
    coming.map(({ capped: _, doubled: __, ...draft }) => draft),
  )
  const capped = coming.filter(({ capped }) => capped).map(({ name }) => name)
  const doubled = coming.filter(({ doubled }) => doubled).map(({ name }) => name)
  if (namesakes.length + capped.length + doubled.length === 0) return
  const told = { namesakes: skips ? [] : namesakes, skipped: skips ? namesakes : [], capped }
  await locked.note({ kind: 'import', ...told, doubled }, true)
}
