import { type Character, MAX_REASON_LENGTH, type StoryEntry, type Table } from '@wandplay/protocol'
import { useState } from 'react'
import { server } from '../../../data/server.ts'
import { useKeyed } from '../../../data/useKeyed.ts'
import { Field, Select } from '../../../ui/Field.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { Toggle } from '../../../ui/Toggle.tsx'
import { ARTS } from './arts/index.ts'
import styles from './Entry.module.css'
import { disciplinesOf, SheetPicker } from './SheetPicker.tsx'
import { showStory } from './showStory.ts'

interface SpellFormProps {
  table: Table
  /** Those whom the viewer may cast for. */
  casters: Character[]
  onClose(declared?: StoryEntry): void
}

/** A spell outside a fight: what the sheet offers, and what it is meant to do. */
export default function SpellForm({ table, casters, onClose }: SpellFormProps) {
  const keyed = useKeyed()
  const [chosen, choose] = useState<{ character?: string; discipline?: string; spell?: unknown }>(
    {},
  )
  const [intent, setIntent] = useState('')
  const [patient, setPatient] = useState<string>()
  const [hidden, setHidden] = useState(false)

  const caster = casters.find(({ id }) => id === chosen.character) ?? casters[0]
  const held = caster ? disciplinesOf(caster) : []
  const discipline = (held.find(({ id }) => id === chosen.discipline) ?? held[0])?.id ?? ''
  const art = ARTS[discipline]
  if (!caster || !art) return null
  const character = caster.id
  const sheet = caster.sheets[discipline]?.sheet
  // A choice made from another sheet, which has since gone, means nothing on this one.
  const isCurrent = chosen.character === character && chosen.discipline === discipline
  const spell = (isCurrent && chosen.spell) || art.first(sheet)
  const heals = art.heals?.(sheet, spell)
  const patients = table.characters.filter(({ sheets }) => sheets[discipline])
  const on = patient === '' ? undefined : (patients.find(({ id }) => id === patient) ?? caster).id
  const nameOf = (id: string) => table.characters.find((each) => each.id === id)?.name

  const send = () =>
    keyed(
      {
        character,
        discipline,
        spell,
        intent: intent.trim() || undefined,
        on: heals ? on : undefined,
        hidden,
      },
      (body) => server.call('POST /api/tables/:id/cast', { params: { id: table.id }, body }),
    ).then(showStory)

  return (
    <FormDialog
      title={`${caster.name} casts`}
      verb="Cast it"
      className={styles.form}
      objection={art.objection(sheet, spell)}
      onSubmit={send}
      onClose={onClose}
    >
      {casters.length > 1 && (
        <Select
          label="Caster"
          options={casters.map(({ id }) => id)}
          titleOf={nameOf}
          value={character}
          onChange={({ target }) => choose({ character: target.value, discipline })}
        />
      )}
      <SheetPicker
        character={caster}
        current={discipline}
        onChange={(discipline) => choose({ character, discipline })}
      />
      <art.Choices
        sheet={sheet}
        spell={spell}
        onChange={(spell) => choose({ character, discipline, spell })}
      />
      {heals && (
        <Select
          label="On"
          options={[...patients.map(({ id }) => id), '']}
          titleOf={(id) => nameOf(id) ?? 'Someone else'}
          value={on ?? ''}
          onChange={({ target }) => setPatient(target.value)}
        />
      )}
      <Field
        label="What is it meant to do?"
        placeholder={art.example}
        required={art.needsIntent?.(spell)}
        maxLength={MAX_REASON_LENGTH}
        autoComplete="off"
        value={intent}
        onChange={({ target }) => setIntent(target.value)}
      />
      {caster.npc ? (
        <p className="soft">Only you will read of an NPC’s spell.</p>
      ) : (
        <Toggle
          title="Keep it from the other players"
          hint={undefined}
          checked={hidden}
          onChange={setHidden}
        />
      )}
    </FormDialog>
  )
}
