import type { ComponentProps, ReactNode } from 'react'
import styles from './arts.module.css'

export const Chips = ({ legend, children }: { legend: string; children: ReactNode }) => (
  <fieldset>
    <legend>{legend}</legend>
    <div className={styles.chips} data-repeats>
      {children}
    </div>
  </fieldset>
)

/** One of several choices, each of which is on or off. */
export const Chip = ({ on, ...button }: { on: boolean } & ComponentProps<'button'>) => (
  <button type="button" className={styles.chip} aria-pressed={on} {...button} />
)

export const toggled = <Item,>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item]

/** What the choices come to, as far as the player can know. */
export const Forecast = ({ children }: { children: ReactNode }) => (
  <p className={styles.forecast} aria-live="polite">
    {children}
  </p>
)
