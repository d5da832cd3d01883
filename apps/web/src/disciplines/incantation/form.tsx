import { incantationNpc, MASTERS } from '@wandplay/bots'
import { capitalised } from '@wandplay/rules'
import {
  DEFAULT_BACKFIRE,
  DEFAULT_HP,
  GENRE_NOUNS,
  GENRES,
  MAX_BACKFIRE,
  MAX_CHARGES,
  MAX_HP,
} from '@wandplay/rules/incantation'
import type { SetupForm } from '../../match/screen.ts'
import { Field, NumberField, Select } from '../../ui/Field.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import { readSeats, rosterOf, SeatFields } from '../skirmish/index.ts'
import styles from './form.module.css'

const Fields = ({ names }: { names: readonly string[] }) => (
  <SeatFields
    names={names}
    perSeat={(field) => (
      <NumberField label="HP" name={field('hp')} min={1} max={MAX_HP} defaultValue={DEFAULT_HP} />
    )}
  >
    <Toggle name="banRepeats" title="No spell twice" hint="Except by Memorium" defaultChecked />
    <div className={styles.rules}>
      <NumberField
        label="Backfire on"
        hint="A d30 of this or less."
        name="backfire"
        min={0}
        max={MAX_BACKFIRE}
        defaultValue={DEFAULT_BACKFIRE}
      />
      <Field
        label="Charges"
        hint="For each wand. Leave it empty for no limit."
        name="charges"
        type="number"
        min={1}
        max={MAX_CHARGES}
      />
      <Select
        label="Genre"
        name="genre"
        options={GENRES}
        titleOf={(genre) => `${capitalised(genre)}: ${GENRE_NOUNS[genre]}`}
      />
    </div>
  </SeatFields>
)

function read(form: FormData) {
  const { duelists, bots, roundLimit } = readSeats(form, (typed) => ({ hp: Number(typed('hp')) }))
  const rules = {
    roundLimit,
    banRepeats: form.has('banRepeats'),
    backfire: Number(form.get('backfire')),
    charges: Number(form.get('charges')) || null,
    genre: form.get('genre'),
  }
  return { duelists, bots, rules }
}

export const form: SetupForm = {
  opponents: rosterOf(incantationNpc, MASTERS.incantation),
  Fields,
  read,
  byHeart: 'Type the words on the quick clock, with no hints and no reminders.',
}
