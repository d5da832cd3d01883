import { capitalised } from '@wandplay/rules'
import { PLACES, type Place } from '@wandplay/rules/look'
import Backdrop from '../../../scene/places/Backdrop.tsx'
import { Tile } from '../../../ui/Tile.tsx'
import styles from './Guise.module.css'

interface PlacePickerProps {
  place: Place
  onChange(place: Place): void
}

export default function PlacePicker({ place, onChange }: PlacePickerProps) {
  return (
    <fieldset>
      <legend>Where</legend>
      <div className={styles.places}>
        {PLACES.map((each) => (
          <Tile key={each} group="place" chosen={each === place} onChoose={() => onChange(each)}>
            <svg viewBox="-280 -320 560 350" aria-hidden="true">
              <Backdrop place={each} />
            </svg>
            {capitalised(each)}
          </Tile>
        ))}
      </div>
    </fieldset>
  )
}
