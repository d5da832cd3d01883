import type { Table } from '@wandplay/protocol'
import { capitalised } from '@wandplay/rules'
import clsx from 'clsx'
import { useState } from 'react'
import { type Chapter, encounterUnderWay, perform } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'
import { Confirm } from '../../../ui/Confirm.tsx'
import { Field } from '../../../ui/Field.tsx'
import layout from '../overview/Table.module.css'
import { ChapterPicker } from './ChapterPicker.tsx'
import { EncounterForm } from './EncounterForm.tsx'
import { partsOf } from './lineup.ts'
import styles from './Referee.module.css'
import type { Plan } from './useChoices.ts'

type Saved = Table['prepared'][number]

/** A prepared encounter that is open, to be changed or begun. With none saved, it is a new one. */
export interface Opened {
  saved?: Saved
  begins?: boolean
}

interface PreparedProps {
  table: Table
  handbook: Chapter[]
}

const and = new Intl.ListFormat('en')

function castOf({ seats }: Saved, { characters }: Table) {
  const namesOf = (chosen: Saved['seats']) =>
    and.format(
      chosen.flatMap(({ character }) => characters.find(({ id }) => id === character)?.name ?? []),
    )
  const starters = seats.filter(({ reserve }) => !reserve)
  const sides = [...new Set(starters.map(({ side }) => side))]
  const fight = sides.map((each) => namesOf(starters.filter(({ side }) => side === each)))
  const later = namesOf(seats.filter(({ reserve }) => reserve))
  return `${fight.join(' against ') || 'Nobody yet'}.${later && ` In reserve: ${later}.`}`
}

/** The encounters that the game master has up their sleeve. */
export function Prepared({
  table,
  handbook,
  onOpen,
}: PreparedProps & { onOpen(opened: Opened): void }) {
  return (
    <section className={clsx('panel', layout.stack)} aria-label="Prepared encounters">
      <h2>Prepared encounters</h2>
      {table.prepared.map((saved) => {
        const { name, discipline, place } = saved
        const chapter = handbook.find(({ id }) => id === discipline)
        return (
          <article key={name} className={styles.prepared} aria-label={name}>
            <h3>
              <bdi>{name}</bdi>
            </h3>
            <i className="soft">
              {chapter?.title} {!chapter?.formal && `· ${capitalised(place)}`}
            </i>
            <p>{castOf(saved, table)}</p>
            <div className={layout.row}>
              {!encounterUnderWay(table) && (
                <Button onClick={() => onOpen({ saved, begins: true })}>Begin…</Button>
              )}
              <Button look="quiet small" onClick={() => onOpen({ saved })}>
                Change
              </Button>
              <Confirm
                verb="Discard"
                look="quiet danger small"
                question={`Discard ${name}?`}
                onConfirm={() => perform(table, 'discard', { name })}
              >
                Its characters stay at the table.
              </Confirm>
            </div>
          </article>
        )
      })}
      <div className={layout.row}>
        <Button aria-haspopup="dialog" onClick={() => onOpen({})}>
          Prepare an encounter
        </Button>
        <small className="soft">Only you see them.</small>
      </div>
    </section>
  )
}

interface PreparedFormProps extends PreparedProps, Opened {
  /** The discipline of a new one. */
  usual: Chapter
  onClose(): void
}

export function PreparedForm({
  table,
  handbook,
  saved,
  begins,
  usual,
  onClose,
}: PreparedFormProps) {
  const [name, setName] = useState(saved?.name ?? '')
  const [discipline, setDiscipline] = useState(saved?.discipline)
  const [plan, setPlan] = useState<Plan>(
    saved ? { ...saved, parts: partsOf(table.characters, saved.seats) } : {},
  )
  const chapter = handbook.find(({ id }) => id === discipline) ?? usual
  function changeDiscipline(id: string) {
    setDiscipline(id)
    setPlan({ ...plan, rules: id === saved?.discipline ? saved.rules : undefined })
  }
  return (
    <EncounterForm
      table={table}
      chapter={chapter}
      title={saved?.name ?? 'An encounter for later'}
      plan={plan}
      saving={begins ? undefined : { name, formerly: saved?.name }}
      onPlan={setPlan}
      onClose={onClose}
    >
      {!begins && (
        <>
          <Field
            label="Name of the encounter"
            required
            maxLength={60}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <ChapterPicker legend="Discipline" current={chapter.id} onChange={changeDiscipline} />
        </>
      )}
    </EncounterForm>
  )
}
