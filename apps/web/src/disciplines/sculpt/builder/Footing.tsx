import {
  type Act,
  placeAfterSteps,
  placesIn,
  RANGE_TITLES,
  rangeBetween,
} from '@wandplay/rules/sculpt'
import { inSeat } from '@wandplay/rules/skirmish'
import { range } from '../../../scene/drawing/geometry.ts'
import { SeatMark } from '../../skirmish/index.ts'
import type { SculptView } from '../board/view.ts'
import styles from './Builder.module.css'

interface FootingProps {
  view: SculptView
  seat: number
  target: number
  acts: readonly Act[]
}

/** A plan of the hall as it would be after these actions. */
export function Footing({ view, seat, target, acts }: FootingProps) {
  const { duelists } = view.scene
  const own = placeAfterSteps(duelists, seat, acts)
  const places = duelists.map(({ place, out }, each) => (out ? null : each === seat ? own : place))
  return (
    <div className={styles.footing}>
      <div className={styles.plan} aria-hidden="true">
        {range(placesIn(inSeat(duelists, seat))).map((place) => (
          <span key={place} className={styles.place}>
            {[...places.keys()]
              .filter((each) => places[each] === place)
              .map((each) => (
                <SeatMark key={each} view={view} seat={each} />
              ))}
          </span>
        ))}
      </div>
      <b>{RANGE_TITLES[rangeBetween(own, inSeat(duelists, target).place)]}</b>
    </div>
  )
}
