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
import { Toggle } from '../../ui/Toggle.tsx'
import { readSeats, SeatFields } from '../skirmish/index.ts'
import styles from './form.module.css'

const Fields = ({ names }: { names: readonly string[] }) => (
  <SeatFields
    names={names}
    perSeat={(field) => (
      <label className="field">
        <span>HP</span>
        <input
          name={field('hp')}
          type="number"
          min={1}
          max={MAX_HP}
          defaultValue={DEFAULT_HP}
          required
        />
      </label>
    )}
  >
    <Toggle name="banRepeats" title="No spell twice" hint="Except by Memorium" on />
    <div className={styles.rules}>
      <label className="field">
        <span>Backfire on</span>
        <input
          name="backfire"
          type="number"
          min={0}
          max={MAX_BACKFIRE}
          defaultValue={DEFAULT_BACKFIRE}
          required
        />
        <small>A d30 of this or less.</small>
      </label>
      <label className="field">
        <span>Charges</span>
        <input name="charges" type="number" min={1} max={MAX_CHARGES} />
        <small>For each wand. Leave it empty for no limit.</small>
      </label>
      <label className="field">
        <span>Genre</span>
        <select name="genre">
          {GENRES.map((genre) => (
            <option key={genre} value={genre}>
              {capitalised(genre)}: {GENRE_NOUNS[genre]}
            </option>
          ))}
        </select>
      </label>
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

export const form: SetupForm = { Fields, read }
