import { useId } from 'react'
import { Emblem } from '../../disciplines/Emblem.tsx'
import { LISTINGS, listingOf } from '../../disciplines/registry.ts'
import styles from './Referee.module.css'

interface ChapterPickerProps {
  legend: string
  current: string
  onChange(discipline: string): void
}

export function ChapterPicker({ legend, current, onChange }: ChapterPickerProps) {
  const group = useId()
  return (
    <fieldset className={styles.picker}>
      <legend>
        {legend}
        <span aria-hidden="true">: {listingOf(current)?.title}</span>
      </legend>
      <div className="segmented">
        {LISTINGS.map((listing) => (
          <label key={listing.id}>
            <input
              type="radio"
              name={group}
              checked={listing.id === current}
              onChange={() => onChange(listing.id)}
            />
            <Emblem listing={listing} />
            <span>{listing.title}</span>
          </label>
        ))}
      </div>
    </fieldset>
  )
}
