import type { Season, SeasonSummary } from '@wandplay/protocol'
import { PLACING_DUELS } from '@wandplay/rules'
import { useState } from 'react'
import { server } from '../../data/server.ts'
import { FLAGSHIP, LISTINGS, listingOf } from '../../disciplines/registry.ts'
import { Field, NumberField, Select } from '../../ui/Field.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import type { Typed } from '../../ui/forms.ts'
import { Toggle } from '../../ui/Toggle.tsx'
import styles from './seasons.module.css'

/** As a `datetime-local` field holds it, in this browser's zone. */
const onTheWall = (date: Date) =>
  new Date(Number(date) - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)

/** From now, or from the end of the last season, until the first of the month after next. */
function proposal(after: string | undefined) {
  const start = new Date(Math.max(server.pulse.now(), after ? Date.parse(after) : 0))
  const end = new Date(start.getFullYear(), start.getMonth() + 2)
  return { startsAt: start.toISOString(), endsAt: end.toISOString() }
}

interface SeasonFormProps {
  /** The one to change. Left out, a new one is set. */
  season?: SeasonSummary
  /** When the last season ends. */
  after?: string | undefined
  onClose(season?: Season): unknown
}

export function SeasonForm({ season, after, onClose }: SeasonFormProps) {
  const [dates] = useState(() => season ?? proposal(after))
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  const isOver = season?.status === 'over'

  function termsIn(typed: Typed) {
    // A field holds whole minutes, so one that was left alone keeps its exact time.
    const moment = (field: 'startsAt' | 'endsAt') =>
      typed(field) === onTheWall(new Date(dates[field]))
        ? dates[field]
        : new Date(typed(field)).toISOString()
    return {
      name: typed('name'),
      startsAt: moment('startsAt'),
      endsAt: moment('endsAt'),
      minimumDuels: Number(typed('minimumDuels')),
      repeats: typed('repeats') !== '',
      timeZone,
    }
  }
  const send = (typed: Typed) =>
    season
      ? server.call('PATCH /api/admin/seasons/:id', {
          params: { id: season.id },
          body: isOver ? { name: typed('name') } : termsIn(typed),
        })
      : server.call('POST /api/admin/seasons', {
          body: { ...termsIn(typed), discipline: typed('discipline') },
        })

  const dateField = (label: string, name: 'startsAt' | 'endsAt') => (
    <Field
      label={label}
      name={name}
      type="datetime-local"
      max="2999-01-01T00:00"
      required
      defaultValue={onTheWall(new Date(dates[name]))}
    />
  )
  return (
    <FormDialog
      title={season ? 'Change the season' : 'A new season'}
      verb={season ? 'Save' : 'Set the season'}
      className={styles.form}
      onSubmit={send}
      onClose={onClose}
    >
      <Field
        label="Season name"
        name="name"
        placeholder="Season 1"
        defaultValue={season?.name}
        required
        maxLength={60}
        pattern=".*\S.*"
        autoComplete="off"
      />
      {!season && (
        <Select
          label="Discipline"
          name="discipline"
          defaultValue={FLAGSHIP.id}
          options={LISTINGS.map(({ id }) => id)}
          titleOf={(id) => listingOf(id)?.title}
        />
      )}
      {!isOver && (
        <>
          {dateField('Starts', 'startsAt')}
          {dateField('Ends', 'endsAt')}
          <p className="soft">
            In your time zone, {timeZone.replaceAll('_', ' ')}. Members see the times in theirs.
          </p>
          <NumberField
            label="Duels needed to place"
            hint="With fewer, a player is listed last and wins nothing."
            name="minimumDuels"
            min={0}
            max={1000}
            defaultValue={season?.minimumDuels ?? PLACING_DUELS}
          />
          <Toggle
            title="The next follows by itself"
            hint="It starts as this one ends, and is as long."
            name="repeats"
            defaultChecked={season?.repeats}
          />
        </>
      )}
    </FormDialog>
  )
}
