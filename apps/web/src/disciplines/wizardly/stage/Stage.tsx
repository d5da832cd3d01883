import type { Emoted } from '@wandplay/protocol'
import { SEATS, type Seat } from '@wandplay/rules/wizardly'
import { guiseAt } from '../../../match/guise.ts'
import { bannerOf } from '../../../match/sides.ts'
import { Scene } from '../../../scene/Scene.tsx'
import type { Beat } from '../../../scene/usePlayback.ts'
import type { Bearing } from '../../../scene/wizard/Wizard.tsx'
import { lazyPart } from '../../../ui/lazyPart.tsx'
import type { DuelView } from '../board/view.ts'
import { Figure } from './Figure.tsx'
import { facing } from './gestures.ts'
import { atRest, inExchange, inTaunt, wandIsDown } from './poses.ts'
import styles from './Stage.module.css'

const Magic = lazyPart(() => import('./Magic.tsx'))

interface StageProps {
  view: DuelView
  beat: Beat | null
  taunt: Emoted | null
  className?: string
}

/** The duel at one moment. It only shows what the board and the reveal also say in words. */
export function Stage({ view, beat, taunt, className }: StageProps) {
  const round = view.rounds.at(-1)?.events ?? []
  const exchange = beat && round[beat.exchange]
  const begun = view.rounds.length > 0 || view.move !== null || taunt !== null
  const { duelists } = view.scene

  function bearingOf(seat: Seat): Bearing {
    if (exchange) return inExchange(exchange, seat, beat.phase)
    const resting = atRest(duelists[seat], seat, view.locked[seat] ?? false, view.result)
    return taunt ? inTaunt(taunt, seat, resting) : resting
  }

  return (
    <Scene span={650} className={className}>
      {SEATS.map((seat) => (
        <g
          key={seat}
          transform={facing(seat)}
          className={view.seats[seat]?.player || view.rounds.length ? undefined : styles.awaited}
        >
          <Figure
            {...guiseAt(view, seat)}
            ring={bannerOf(seat).colour}
            {...bearingOf(seat)}
            wandDown={wandIsDown(duelists[seat], seat, round, beat)}
            playing={beat !== null}
          />
        </g>
      ))}
      {begun && <Magic view={view} beat={beat} taunt={taunt} />}
    </Scene>
  )
}
