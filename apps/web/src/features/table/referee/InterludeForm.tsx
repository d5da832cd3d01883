import type { Table } from '@wandplay/protocol'
import { useState } from 'react'
import { type Chapter, perform } from '../../../data/useTable.ts'
import { Select } from '../../../ui/Field.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { Fields } from '../form/Fields.tsx'
import { asSchema, blankOf, fieldsIn, type Schema } from '../form/schema.ts'
import layout from '../overview/Table.module.css'
import styles from './Referee.module.css'

interface InterludeFormProps {
  table: Table
  discipline: string
  interlude: Chapter['interludes'][number]
  onClose(): void
}

/** The form, with each number of a belonging as a choice among these. */
function offering({ properties = {}, ...form }: Schema, belongings: string[]): Schema {
  const choice = { enum: belongings.map((_, index) => index + 1), enumTitles: belongings }
  const fields = Object.entries(properties).map(([key, field]) => [
    key,
    field.format === 'belonging' ? { ...field, ...choice } : field,
  ])
  return { ...form, properties: Object.fromEntries(fields) }
}

export function InterludeForm({ table, discipline, interlude, onClose }: InterludeFormProps) {
  const { id, title, roles } = interlude
  const schema = asSchema(interlude.input)
  const eligible = table.characters.filter(({ sheets }) => sheets[discipline])
  const [characters, setCharacters] = useState(roles.map((_, role) => eligible[role]?.id ?? ''))
  const [input, setInput] = useState(blankOf(schema))
  const first = eligible.find((each) => each.id === characters[0])
  const belongings = first?.sheets[discipline]?.belongings ?? []
  const picks = Object.entries(schema.properties ?? {}).flatMap(([key, { format }]) =>
    format === 'belonging' ? key : [],
  )

  function objection() {
    if (eligible.length < roles.length) return 'Too few characters have a sheet in this discipline.'
    return belongings.length < picks.length ? `${first?.name} has too little to choose from.` : null
  }

  function cast(place: number, character: string) {
    setCharacters(characters.with(place, character))
    // What was picked was another's.
    const unpicked = Object.entries(fieldsIn(input)).filter(([key]) => !picks.includes(key))
    if (place === 0) setInput(Object.fromEntries(unpicked))
  }

  return (
    <FormDialog
      className={styles.sheet}
      title={title}
      verb="Settle it"
      objection={objection()}
      onSubmit={() => perform(table, 'interlude', { discipline, interlude: id, characters, input })}
      onClose={onClose}
    >
      <div className={layout.inline}>
        {roles.map((role, place) => (
          <Select
            key={role}
            label={role}
            value={characters[place]}
            onChange={({ target }) => cast(place, target.value)}
            options={eligible.map(({ id }) => id)}
            titleOf={(id) => eligible.find((each) => each.id === id)?.name}
          />
        ))}
      </div>
      <Fields schema={offering(schema, belongings)} value={input} onChange={setInput} />
    </FormDialog>
  )
}
