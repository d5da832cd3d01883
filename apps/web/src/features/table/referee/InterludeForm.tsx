import type { Table } from '@wandplay/protocol'
import { useState } from 'react'
import { type Chapter, perform } from '../../../data/useTable.ts'
import { Select } from '../../../ui/Field.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { Fields } from '../form/Fields.tsx'
import { asSchema, blankOf } from '../form/schema.ts'
import layout from '../overview/Table.module.css'
import styles from './Referee.module.css'

interface InterludeFormProps {
  table: Table
  discipline: string
  interlude: Chapter['interludes'][number]
  onClose(): void
}

export function InterludeForm({ table, discipline, interlude, onClose }: InterludeFormProps) {
  const { id, title, roles } = interlude
  const schema = asSchema(interlude.input)
  const eligible = table.characters.filter(({ sheets }) => sheets[discipline])
  const [characters, setCharacters] = useState(roles.map((_, role) => eligible[role]?.id ?? ''))
  const [input, setInput] = useState(blankOf(schema))
  const few = eligible.length < roles.length
  return (
    <FormDialog
      className={styles.sheet}
      title={title}
      verb="Settle it"
      objection={few ? 'Too few characters have a sheet in this discipline.' : null}
      onSubmit={() => perform(table, 'interlude', { discipline, interlude: id, characters, input })}
      onClose={onClose}
    >
      <div className={layout.inline}>
        {roles.map((role, place) => (
          <Select
            key={role}
            label={role}
            value={characters[place]}
            onChange={({ target }) => setCharacters(characters.with(place, target.value))}
            options={eligible.map(({ id }) => id)}
            titleOf={(id) => eligible.find((each) => each.id === id)?.name}
          />
        ))}
      </div>
      <Fields schema={schema} value={input} onChange={setInput} />
    </FormDialog>
  )
}
