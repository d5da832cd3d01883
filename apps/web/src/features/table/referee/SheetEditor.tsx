import { type Character, MAX_NAME_LENGTH, type Table } from '@wandplay/protocol'
import { RANKS } from '@wandplay/rules'
import { useState } from 'react'
import { type Chapter, perform } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { Fields } from '../form/Fields.tsx'
import { asSchema, fieldsIn, type Schema } from '../form/schema.ts'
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

export function SheetEditor({ table, character, handbook, discipline, onClose }: SheetEditorProps) {
  const { id, name, npc, wins, defeats, draws, diploma } = character
  const [particulars, setParticulars] = useState<unknown>({
    name,
    npc,
    wins,
    defeats,
    draws,
    diploma,
  })
  /** Only the sheets that were touched, so that the others are not written over. */
  const [sheets, setSheets] = useState<Record<string, unknown>>({})
  const [open, setOpen] = useState(
    character.sheets[discipline] ? discipline : (Object.keys(character.sheets)[0] ?? discipline),
  )
  const chapter = handbook.find((each) => each.id === open)
  const sheet = sheets[open] ?? character.sheets[open]?.sheet
  const write = (next: unknown) => setSheets({ ...sheets, [open]: next })

  return (
    <FormDialog
      className={styles.sheet}
      title={name}
      verb="Save"
      onSubmit={() => perform(table, 'edit', { ...fieldsIn(particulars), character: id, sheets })}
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
