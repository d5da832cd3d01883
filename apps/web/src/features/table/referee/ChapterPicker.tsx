import { LISTINGS, listingOf } from '../../../disciplines/registry.ts'
import { Emblem } from '../../../match/Emblem.tsx'
import { Segmented } from '../../../ui/Segmented.tsx'
import styles from './Referee.module.css'

interface ChapterPickerProps {
  legend: string
  current: string
  onChange(discipline: string): void
}

export function ChapterPicker({ legend, current, onChange }: ChapterPickerProps) {
  return (
    <fieldset className={styles.picker}>
      <legend>
        {legend}
        <span aria-hidden="true">: {listingOf(current)?.title}</span>
      </legend>
      <Segmented options={LISTINGS.map(({ id }) => id)} value={current} onChange={onChange}>
        {(id) => {
          const listing = listingOf(id)
          return (
            listing && (
              <>
                <Emblem listing={listing} />
                <span>{listing.title}</span>
              </>
            )
          )
        }}
      </Segmented>
    </fieldset>
  )
}
