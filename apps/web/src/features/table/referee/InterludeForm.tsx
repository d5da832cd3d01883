import type { Table } from '@wandplay/protocol'
import { useState } from 'react'
import { type Chapter, perform } from '../../../data/useTable.ts'
import { Fields } from '../form/Fields.tsx'
import { asSchema, blankOf } from '../form/schema.ts'
import layout from '../overview/Table.module.css'
import { FormDialog } from './FormDialog.tsx'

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
      title={title}
      verb="Settle it"
      objection={few ? 'Too few characters have a sheet in this discipline.' : null}
      deed={() => perform(table, 'interlude', { discipline, interlude: id, characters, input })}
      onClose={onClose}
    >
      <div className={layout.inline}>
        {roles.map((role, place) => (
          <label key={role} className="field">
            <span>{role}</span>
            <select
              value={characters[place]}
              onChange={({ target }) => setCharacters(characters.with(place, target.value))}
            >
              {eligible.map((character) => (
                <option key={character.id} value={character.id}>
                  {character.name}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <Fields schema={schema} value={input} onChange={setInput} />
    </FormDialog>
  )
}
