import { type Character, MAX_REASON_LENGTH, type Table } from '@wandplay/protocol'
import { useState } from 'react'
import { server } from '../../../data/server.ts'
import { useKeyed } from '../../../data/useKeyed.ts'
import type { Chapter } from '../../../data/useTable.ts'
import { Field } from '../../../ui/Field.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import type { Typed } from '../../../ui/forms.ts'
import { Fields } from '../form/Fields.tsx'
import styles from '../form/Sheet.module.css'
import { asSchema } from '../form/schema.ts'
import { disciplinesOf, SheetPicker } from './SheetPicker.tsx'
import { showStory } from './showStory.ts'

interface ProposalFormProps {
  table: Table
  character: Character
  handbook: Chapter[]
  onClose(proposed?: unknown): void
}

/** A player's own sheet to edit, for the game master to accept. */
export default function ProposalForm({ table, character, handbook, onClose }: ProposalFormProps) {
  const keyed = useKeyed()
  const [discipline, setDiscipline] = useState(disciplinesOf(character)[0]?.id ?? '')
  /** `base` is the sheet as it was at the first change, so that a rest meanwhile is not undone. */
  const [edits, setEdits] = useState<Record<string, { base: unknown; sheet: unknown }>>({})
  const now = character.sheets[discipline]?.sheet
  const { base, sheet } = edits[discipline] ?? { base: now, sheet: now }
  const chapter = handbook.find(({ id }) => id === discipline)

  const send = (typed: Typed) =>
    keyed(
      {
        character: character.id,
        discipline,
        base,
        sheet,
        reason: typed('reason').trim() || undefined,
      },
      (body) => server.call('POST /api/tables/:id/propose', { params: { id: table.id }, body }),
    ).then(showStory)

  return (
    <FormDialog
      className={styles.sheet}
      title={`A change to ${character.name}`}
      verb="Propose it"
      objection={edits[discipline] ? null : 'Change something first.'}
      onSubmit={send}
      onClose={onClose}
    >
      <SheetPicker character={character} current={discipline} onChange={setDiscipline} />
      <Field
        label="Why? (optional)"
        name="reason"
        maxLength={MAX_REASON_LENGTH}
        autoComplete="off"
      />
      {chapter && (
        <Fields
          key={discipline}
          schema={asSchema(chapter.sheet)}
          value={sheet}
          onChange={(sheet) => setEdits({ ...edits, [discipline]: { base, sheet } })}
        />
      )}
    </FormDialog>
  )
}
