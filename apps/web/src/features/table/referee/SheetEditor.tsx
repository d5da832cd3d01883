import { WandplayError } from '@wandplay/client'
import { type Character, MAX_NAME_LENGTH, type Table } from '@wandplay/protocol'
import { mergeEdits, RANKS } from '@wandplay/rules'
import { useState } from 'react'
import { type Chapter, perform, readTable } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { Fields } from '../form/Fields.tsx'
import { asSchema, fieldsIn, type Schema, unwrap } from '../form/schema.ts'
import layout from '../overview/Table.module.css'
import { ChapterPicker } from './ChapterPicker.tsx'
import styles from './Referee.module.css'

const tally = (title: string): Schema => ({ title, type: 'integer', minimum: 0, default: 0 })

const PARTICULARS: Schema = {
  required: ['name'],
  properties: {
    name: { type: 'string', maxLength: MAX_NAME_LENGTH },
    npc: { title: 'An NPC, hidden from the players', type: 'boolean' },
  },
}

const RECORD: Schema = {
  properties: {
    wins: tally('Duels won'),
    defeats: tally('Duels lost'),
    draws: tally('Duels drawn'),
    diploma: { anyOf: [{ type: 'string', enum: RANKS.slice(1) }, { type: 'null' }] },
  },
}

interface SheetEditorProps {
  table: Table
  character: Character
  handbook: Chapter[]
  /** The discipline to open at, if the character has a sheet in it. */
  discipline: string
  onClose(): void
}

const particularsOf = ({ name, npc, wins, defeats, draws, diploma }: Character) => ({
  name,
  npc,
  wins,
  defeats,
  draws,
  diploma,
})

/** The title of the field at a path in a sheet. */
const titleAt = (schema: Schema, path: string[]) =>
  path.reduce((outer, key) => unwrap(outer.properties?.[key] ?? {}).schema, schema).title

export function SheetEditor({ table, character, handbook, discipline, onClose }: SheetEditorProps) {
  /** The character as the form found them. Only what differs from that is an edit. */
  const [found, setFound] = useState(character)
  const [opened] = useState(particularsOf(character))
  const [particulars, setParticulars] = useState<unknown>(opened)
  const [sheets, setSheets] = useState<Record<string, unknown>>({})
  const [open, setOpen] = useState(
    character.sheets[discipline] ? discipline : (Object.keys(character.sheets)[0] ?? discipline),
  )
  const chapter = handbook.find((each) => each.id === open)
  const sheet = sheets[open] ?? found.sheets[open]?.sheet
  const write = (next: unknown) => setSheets({ ...sheets, [open]: next })

  /** Brings the form up to date, keeps what was typed, and names the fields in dispute. */
  async function catchUp() {
    const now = (await readTable(table.id)).characters.find(({ id }) => id === found.id) ?? found
    const edits = handbook
      .filter(({ id }) => id in sheets)
      .map(({ id, sheet: schema }) => {
        const { merged, clashes } = mergeEdits(
          found.sheets[id]?.sheet,
          sheets[id],
          now.sheets[id]?.sheet,
        )
        return {
          id,
          merged,
          titles: clashes.flatMap((path) => titleAt(asSchema(schema), path) ?? []),
        }
      })
    setFound(now)
    setSheets(Object.fromEntries(edits.map(({ id, merged }) => [id, merged])))
    return new Intl.ListFormat('en').format(edits.flatMap(({ titles }) => titles))
  }

  async function save() {
    const changed = Object.entries(fieldsIn(particulars)).filter(
      ([key, value]) => value !== fieldsIn(opened)[key],
    )
    const base = Object.fromEntries(Object.keys(sheets).map((id) => [id, found.sheets[id]?.sheet]))
    try {
      await perform(table, 'edit', {
        ...Object.fromEntries(changed),
        character: found.id,
        sheets,
        base,
      })
    } catch (error) {
      if (!(error instanceof WandplayError && error.code === 'character.changed')) throw error
      throw new Error(
        `Changed elsewhere since you opened this: ${await catchUp()}. What you typed is still here. Save again to put it in place.`,
      )
    }
  }

  return (
    <FormDialog
      className={styles.sheet}
      title={character.name}
      verb="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <Fields schema={PARTICULARS} value={particulars} onChange={setParticulars} />
      <ChapterPicker legend="Sheet" current={open} onChange={setOpen} />
      {chapter && sheet !== undefined && (
        <Fields key={open} schema={asSchema(chapter.sheet)} value={sheet} onChange={write} />
      )}
      <fieldset>
        <legend>{sheet === undefined ? 'No sheet yet. Start from' : 'Start again from'}</legend>
        <div className={layout.row}>
          {Object.entries(chapter?.readyMade ?? {}).map(([title, readyMade]) => (
            <Button key={title} onClick={() => write(readyMade)}>
              {title}
            </Button>
          ))}
        </div>
      </fieldset>
      <Fields schema={RECORD} value={particulars} onChange={setParticulars} />
    </FormDialog>
  )
}
