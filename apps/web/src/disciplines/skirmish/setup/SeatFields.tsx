import { MAX_SEATS } from '@wandplay/rules/skirmish'
import { type ReactNode, use, useRef, useState } from 'react'
import { ForTournament } from '../../../match/for-tournament.ts'
import { RoundLimitField } from '../../../match/RoundLimitField.tsx'
import { bannerOf } from '../../../match/sides.ts'
import { range } from '../../../scene/drawing/geometry.ts'
import { Button } from '../../../ui/Button.tsx'
import { Select } from '../../../ui/Field.tsx'
import type { Typed } from '../../../ui/forms.ts'
import styles from './SeatFields.module.css'

/** The host and the opponent whom the page asks about. Their seats are always there. */
const FIXED_SEATS = 2

interface SeatFieldsProps {
  /** As `SetupForm.Fields` is given them. */
  names: readonly string[]
  /**
   * The discipline's inputs for one seat, each a `<label className="field">`, laid out in a grid.
   * Name them with `field('hp')`. For state of its own, return a component.
   */
  perSeat?(field: (name: string) => string, seat: number): ReactNode
  /** The default round limit. */
  roundLimit?: number | null
  /** The discipline's inputs for the whole duel, shown with the round limit. */
  children?: ReactNode
}

/** The host's choice of seats, sides and bots, and the round limit. `readSeats` reads it. */
export function SeatFields({ names, perSeat, roundLimit, children }: SeatFieldsProps) {
  // A row keeps its id when an earlier one is removed, and so keeps what was typed in it.
  const [rows, setRows] = useState(range(FIXED_SEATS).map((id) => ({ id, side: id })))
  const pair = use(ForTournament)
  const adder = useRef<HTMLButtonElement>(null)
  const strength = (side: number) => rows.filter((row) => row.side === side).length
  const full = rows.length >= MAX_SEATS
  const oneSided = new Set(rows.map(({ side }) => side)).size < 2

  function add() {
    const id = Math.max(...rows.map((row) => row.id)) + 1
    if (!full) setRows([...rows, { id, side: strength(1) < strength(0) ? 1 : 0 }])
  }
  function remove(id: number) {
    setRows(rows.filter((row) => row.id !== id))
    adder.current?.focus()
  }

  return (
    <>
      <section className={styles.wide}>
        <h2>The duelists</h2>
        <div className={styles.seats}>
          {rows.map(({ id, side }, seat) => (
            <fieldset
              key={id}
              className={styles.seat}
              style={{ borderColor: bannerOf(side).colour }}
            >
              <legend>{seat < FIXED_SEATS ? names[seat] : `Seat ${seat + 1}`}</legend>
              <input type="hidden" name="seat" value={id} />
              {pair ? (
                <input type="hidden" name={`${id}.side`} value={side} />
              ) : (
                <Select
                  label="Side"
                  name={`${id}.side`}
                  value={side}
                  ref={(select) =>
                    select?.setCustomValidity(oneSided ? 'A duel needs at least two sides.' : '')
                  }
                  onChange={({ target }) =>
                    setRows(rows.with(seat, { id, side: Number(target.value) }))
                  }
                  options={range(Math.max(rows.length, ...rows.map((row) => row.side + 1)))}
                  titleOf={(option) => bannerOf(option).name}
                />
              )}
              {seat >= FIXED_SEATS && (
                <Select
                  label="Taken by"
                  name={`${id}.taker`}
                  options={['bot', 'friend']}
                  titleOf={(taker) => `A ${taker}`}
                />
              )}
              {perSeat?.((name) => `${id}.${name}`, seat)}
              {seat >= FIXED_SEATS && (
                <Button
                  look="quiet small"
                  className={styles.remove}
                  aria-label={`Remove seat ${seat + 1}`}
                  onClick={() => remove(id)}
                >
                  Remove
                </Button>
              )}
            </fieldset>
          ))}
        </div>
        {!pair && (
          <Button ref={adder} look="" off={full} onClick={add}>
            {full ? `${MAX_SEATS} seats is the most` : 'Add a seat'}
          </Button>
        )}
      </section>
      <section className={styles.wide}>
        <h2>The rules</h2>
        {children}
        <RoundLimitField usual={roundLimit} winner="the healthiest side" />
      </section>
    </>
  )
}

/** What `SeatFields` holds. `readSeat` gets one seat's fields by the names given to `field`. */
export function readSeats<Sheet extends object>(
  form: FormData,
  readSeat?: (typed: Typed, all: (name: string) => string[]) => Sheet,
) {
  const ids = form.getAll('seat')
  const limit = form.get('roundLimit')
  return {
    duelists: ids.map((id) => {
      const all = (name: string) => form.getAll(`${id}.${name}`).map(String)
      const typed: Typed = (name) => all(name)[0] ?? ''
      return { ...readSeat?.(typed, all), side: Number(typed('side')) }
    }),
    bots: ids.flatMap((id, seat) => (form.get(`${id}.taker`) === 'bot' ? [seat] : [])),
    roundLimit: limit ? Number(limit) : null,
  }
}
