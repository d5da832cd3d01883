import {
  PLACES,
  placeAfter,
  RANGE_TITLES,
  rangeBetween,
  STEPS,
  type Step,
} from '@wandplay/rules/sculpt'
import { inSeat } from '@wandplay/rules/skirmish'
import { range } from '../../../scene/drawing/geometry.ts'
import { Segmented } from '../../../ui/Segmented.tsx'
import { SeatMark } from '../../skirmish/index.ts'
import type { SculptView } from '../board/view.ts'
import styles from './Builder.module.css'

const TITLES = { closer: 'Closer', away: 'Away' }

interface FootingProps {
  view: SculptView
  seat: number
  target: number
  step: Step | null
  onChange(step: Step | null): void
}

/** Whether to step first, beside a plan of the hall as it would then be. */
export function Footing({ view, seat, target, step, onChange }: FootingProps) {
  const { duelists } = view.scene
  const self = inSeat(duelists, seat)
  const from = inSeat(duelists, target).place
  const placeWith = (way: Step | null) => (way ? placeAfter(self, way, from) : self.place)
  const places = duelists.map(({ place, out }, each) =>
    out ? null : each === seat ? placeWith(step) : place,
  )
  return (
    <div className={styles.footing}>
      <Segmented label="Step first" options={[null, ...STEPS]} value={step} onChange={onChange}>
        {(way) => (way ? TITLES[way] : 'Stay')}
      </Segmented>
      <div className={styles.plan} aria-hidden="true">
        {range(PLACES).map((place) => (
          <span key={place} className={styles.place}>
            {[...places.keys()]
              .filter((each) => places[each] === place)
              .map((each) => (
                <SeatMark key={each} view={view} seat={each} />
              ))}
          </span>
        ))}
      </div>
      <b>{RANGE_TITLES[rangeBetween(placeWith(step), from)]}</b>
    </div>
  )
}
