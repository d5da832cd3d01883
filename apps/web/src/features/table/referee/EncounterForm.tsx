import type { Table } from '@wandplay/protocol'
import type { ReactNode } from 'react'
import { type Chapter, perform } from '../../../data/useTable.ts'
import { ClockField } from '../../../match/ClockField.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { lazyPart } from '../../../ui/lazyPart.tsx'
import { Fields } from '../form/Fields.tsx'
import { asSchema, fieldsIn } from '../form/schema.ts'
import { LineupFields, useOutfits } from './LineupFields.tsx'
import { type Lineup, lineupOf, seatsIn } from './lineup.ts'
import styles from './Referee.module.css'
import type { Plan } from './useChoices.ts'

const PlacePicker = lazyPart(() => import('../guise/PlacePicker.tsx'))

function objectionTo(fighters: Lineup, chapter: Chapter, finished: boolean) {
  const most = seatsIn(chapter)
  if ((finished && fighters.length < 2) || fighters.length > most) {
    return most === 2 ? 'Choose two duelists.' : `Choose 2 to ${most} duelists.`
  }
  if (chapter.formal || !finished) return null
  const sidesOf = (parts: Lineup) => new Set(parts.map(({ side }) => side)).size
  if (sidesOf(fighters) < 2) return 'Put someone on another side.'
  return sidesOf(fighters.filter(({ reserve }) => !reserve)) > 1 ? null : 'Two sides must start.'
}

interface EncounterFormProps {
  table: Table
  chapter: Chapter
  title: string
  plan: Plan
  /** Given, the encounter is saved under this name, and not begun. */
  saving?: { name: string; formerly: string | undefined } | undefined
  onPlan(plan: Plan): void
  onClose(): void
  /** The choice of discipline, and of a name. */
  children: ReactNode
}

/** Who fights whom in an encounter, where, and on what terms. */
export function EncounterForm(props: EncounterFormProps) {
  const { table, chapter, title, plan, saving, onPlan, onClose, children } = props
  const { parts, rules, clock = 'none', place = 'hall' } = plan
  // Who is out cold tonight may be up by the day that is being prepared for.
  const lineup = lineupOf(table.characters, chapter, parts, Boolean(saving))
  const fighters = lineup.filter(({ fights }) => fights)
  const outfits = useOutfits(table, chapter)
  const isTaken = ({ name }: { name: string }) =>
    name !== saving?.formerly && name === saving?.name.trim()

  async function submit() {
    const seats = await outfits.seat(fighters)
    const terms = { discipline: chapter.id, seats, rules: fieldsIn(rules), clock, place }
    if (saving) await perform(table, 'prepare', { ...saving, ...terms })
    else await perform(table, 'encounter', terms)
  }

  return (
    <FormDialog
      className={styles.sheet}
      title={title}
      verb={saving ? 'Save' : 'Begin'}
      objection={
        table.prepared.some(isTaken)
          ? 'Another has that name.'
          : objectionTo(fighters, chapter, !saving)
      }
      onSubmit={submit}
      onClose={onClose}
    >
      {children}
      <fieldset>
        <legend>Who fights</legend>
        {lineup.length === 0 && <p className="soft">Add some characters to the table first.</p>}
        <LineupFields
          lineup={lineup}
          chapter={chapter}
          outfits={outfits}
          onChange={(parts) => onPlan({ ...plan, parts })}
        />
        <small className="soft">
          {chapter.formal
            ? 'A formal duel counts toward rank, and shows an NPC’s rank to all.'
            : 'The players see each name and figure, but nothing of a reserve until you bring them in.'}
        </small>
      </fieldset>
      {!chapter.formal && (
        <PlacePicker place={place} onChange={(place) => onPlan({ ...plan, place })} />
      )}
      <ClockField clock={clock} onChange={(clock) => onPlan({ ...plan, clock })} />
      <fieldset>
        <legend className="visually-hidden">Rules</legend>
        <Fields
          schema={asSchema(chapter.rules)}
          value={rules}
          onChange={(next) => onPlan({ ...plan, rules: next })}
        />
      </fieldset>
    </FormDialog>
  )
}
