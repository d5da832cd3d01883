import type { ClockName } from '@wandplay/protocol'
import { FORMATS, type Format, MAX_BEST_OF, MAX_SWISS_ROUNDS } from '@wandplay/rules/tournament'
import { ClockField } from '../../match/ClockField.tsx'
import { range } from '../../scene/drawing/geometry.ts'
import { Field, Select } from '../../ui/Field.tsx'
import { Segmented } from '../../ui/Segmented.tsx'
import { FORMAT_TITLES } from './wording.ts'

/** All that an organiser chooses whatever the discipline, as it is typed. */
export interface Plan {
  name: string
  format: Format
  rounds: string
  bestOf: number
  /** Null if the organiser starts it. */
  startsAt: string | null
  clock: ClockName
  admitsBots: boolean
  listed: boolean
}

export const BLANK_PLAN: Plan = {
  name: '',
  format: 'knockout',
  rounds: '',
  bestOf: 1,
  startsAt: null,
  clock: 'standard',
  admitsBots: false,
  listed: true,
}

const FORMAT_HINTS = { knockout: 'lose and you are out', swiss: 'all play every round' }

interface PlanFieldsProps {
  plan: Plan
  onChange(change: Partial<Plan>): void
}

export function PlanFields({ plan, onChange }: PlanFieldsProps) {
  const { name, format, rounds, bestOf, startsAt, clock } = plan
  return (
    <>
      <Field
        label="Tournament name"
        required
        maxLength={60}
        pattern=".*\S.*"
        autoComplete="off"
        value={name}
        onChange={({ target }) => onChange({ name: target.value })}
      />
      <Select
        label="Each pairing plays"
        value={bestOf}
        onChange={({ target }) => onChange({ bestOf: Number(target.value) })}
        options={range(MAX_BEST_OF).map((more) => more + 1)}
        titleOf={(duels) => (duels > 1 ? `Best of ${duels}` : 'One duel')}
      />
      <fieldset>
        <legend>Format</legend>
        <Segmented
          options={FORMATS}
          value={format}
          onChange={(format) => onChange({ format })}
          hintOf={(option) => FORMAT_HINTS[option]}
        >
          {(option) => FORMAT_TITLES[option]}
        </Segmented>
        {format === 'swiss' && (
          <Field
            label="Swiss rounds"
            hint="Leave it empty for as many as a knockout would take."
            type="number"
            min={1}
            max={MAX_SWISS_ROUNDS}
            value={rounds}
            onChange={({ target }) => onChange({ rounds: target.value })}
          />
        )}
      </fieldset>
      <fieldset>
        <legend>Start</legend>
        <Segmented
          options={[false, true]}
          value={startsAt !== null}
          onChange={(timed) => onChange({ startsAt: timed ? '' : null })}
          hintOf={(timed) => (timed ? 'by itself' : 'when you say')}
        >
          {(timed) => (timed ? 'At a set time' : 'By hand')}
        </Segmented>
        {startsAt !== null && (
          <Field
            label="Starts at"
            hint="In your time zone. Entrants see it in theirs."
            type="datetime-local"
            max="9999-12-31T23:59"
            required
            value={startsAt}
            onChange={({ target }) => onChange({ startsAt: target.value })}
          />
        )}
      </fieldset>
      <ClockField clock={clock} onChange={(clock) => onChange({ clock })} required />
    </>
  )
}
