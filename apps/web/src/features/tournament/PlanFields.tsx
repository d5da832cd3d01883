import { MAX_DESCRIPTION_LENGTH } from '@wandplay/protocol'
import { FORMATS, MAX_BEST_OF, MAX_SWISS_ROUNDS } from '@wandplay/rules/tournament'
import { ClockField } from '../../match/ClockField.tsx'
import { range } from '../../scene/drawing/geometry.ts'
import { Field, Select } from '../../ui/Field.tsx'
import { Segmented } from '../../ui/Segmented.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import type { Plan } from './plan.ts'
import { FORMAT_TITLES, tellMinutes } from './wording.ts'

const FORMAT_HINTS = {
  knockout: 'lose and leave',
  swiss: 'play each round',
  league: 'all meet all',
}

/** In minutes: for an evening, and then for a season. */
const ROUND_LENGTHS = [15, 30, 60, ...[1, 2, 3, 4, 7, 14, 28].map((days) => days * 24 * 60)]

interface PlanFieldsProps {
  plan: Plan
  onChange(change: Partial<Plan>): void
}

export const DescriptionField = ({ plan, onChange }: PlanFieldsProps) => (
  <label className="field">
    <span>Description (optional)</span>
    <textarea
      rows={2}
      maxLength={MAX_DESCRIPTION_LENGTH}
      value={plan.description}
      onChange={({ target }) => onChange({ description: target.value })}
    />
  </label>
)

function LeagueFields({ plan: { roundMinutes, double }, onChange }: PlanFieldsProps) {
  return (
    <div className="stack">
      <Select
        label="Each round is open for"
        value={roundMinutes}
        onChange={({ target }) => onChange({ roundMinutes: Number(target.value) })}
        options={[...new Set([...ROUND_LENGTHS, roundMinutes])].sort((one, other) => one - other)}
        titleOf={tellMinutes}
      />
      <Toggle
        title="Double league"
        hint="Everyone meets twice, changing seats"
        checked={double}
        onChange={(double) => onChange({ double })}
      />
    </div>
  )
}

export function PlanFields({ plan, onChange }: PlanFieldsProps) {
  const { name, format, rounds, bestOf, startsAt, clock, rated, admitsBots, listed } = plan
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
      <DescriptionField plan={plan} onChange={onChange} />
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
      {format === 'league' ? (
        <LeagueFields plan={plan} onChange={onChange} />
      ) : (
        <div className="stack">
          <ClockField clock={clock} onChange={(clock) => onChange({ clock })} required />
          <Select
            label="Each pairing plays"
            value={bestOf}
            onChange={({ target }) => onChange({ bestOf: Number(target.value) })}
            options={range(MAX_BEST_OF).map((more) => more + 1)}
            titleOf={(duels) => (duels > 1 ? `Best of ${duels}` : 'One duel')}
          />
        </div>
      )}
      <div>
        <Toggle
          title="Rated"
          hint="For accounts, on level terms"
          checked={rated}
          onChange={(rated) => onChange({ rated })}
        />
        {!rated && (
          <Toggle
            title="Admit bots"
            hint="Accounts that a program plays"
            checked={admitsBots}
            onChange={(admitsBots) => onChange({ admitsBots })}
          />
        )}
        <Toggle
          title="List this tournament"
          hint="Otherwise it is by link only, and gives no trophy"
          checked={listed}
          onChange={(listed) => onChange({ listed })}
        />
      </div>
    </>
  )
}
