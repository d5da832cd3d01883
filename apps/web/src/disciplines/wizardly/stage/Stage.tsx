import type { Emoted } from '@wandplay/protocol'
import { asSeat, SEATS, type Seat } from '@wandplay/rules/wizardly'
import { Scene } from '../../../scene/Scene.tsx'
import { Taunt } from '../../../scene/Taunt.tsx'
import type { Beat } from '../../../scene/usePlayback.ts'
import type { Bearing } from '../../../scene/wizard/Wizard.tsx'
import type { DuelView } from '../board/view.ts'
import { guiseAt } from '../opponents/guises.tsx'
import { Captions } from './Captions.tsx'
import { Figure } from './Figure.tsx'
import { Flourish } from './Flourish.tsx'
import { FOE, MARK } from './gestures.ts'
import { atRest, inExchange, inTaunt, wandIsDown } from './poses.ts'
import { Nil, Spell } from './Spell.tsx'
import styles from './Stage.module.css'

const markOf = (seat: Seat) => (seat === 0 ? -MARK : MARK)

/** Everything is drawn facing right, and mirrored for the second seat. */
const facing = (seat: Seat) => `translate(${markOf(seat)}) scale(${seat === 0 ? 1 : -1} 1)`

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
  const landed = beat?.phase === 'impact'
  const { duelists } = view.scene

  function bearingOf(seat: Seat): Bearing {
    if (exchange) return inExchange(exchange, seat, beat.phase)
    const resting = atRest(duelists[seat], seat, view.locked[seat] ?? false, view.result)
    return taunt ? inTaunt(taunt, seat, resting) : resting
  }

  const strokes = SEATS.flatMap((seat) => {
    const progress = exchange?.plays[seat]?.stroke
    return landed && progress?.complete ? [{ seat, stroke: progress.stroke }] : []
  })

  return (
    <Scene span={650} className={className}>
      {SEATS.map((seat) => (
        <g
          key={seat}
          transform={facing(seat)}
          className={view.seats[seat]?.player || view.rounds.length ? undefined : styles.awaited}
        >
          <Figure
            guise={guiseAt(view, seat)}
            {...bearingOf(seat)}
            wandDown={wandIsDown(duelists[seat], seat, round, beat)}
            playing={beat !== null}
          />
        </g>
      ))}
      {exchange && beat.phase !== 'windUp' && (
        <g
          key={`${view.rounds.length}.${beat.exchange}`}
          className={landed ? styles.fading : undefined}
        >
          {SEATS.map((seat) => (
            <g key={seat} transform={facing(seat)}>
              <Spell exchange={exchange} seat={seat} landed={landed} />
            </g>
          ))}
          {SEATS.map((seat) => (
            <Captions
              key={seat}
              exchange={exchange}
              seat={seat}
              duelist={duelists[seat]}
              x={markOf(seat)}
              landed={landed}
            />
          ))}
          {landed && exchange.outcome.type === 'nil' && <Nil />}
          {strokes.map(({ seat, stroke }) => (
            <Flourish
              key={seat}
              stroke={stroke}
              x={markOf(seat) * (strokes.length > 1 ? 0.34 : 0.12)}
            />
          ))}
        </g>
      )}
      {taunt && (
        <g key={`${taunt.seat}.${taunt.emote}`} transform={facing(asSeat(taunt.seat))}>
          <Taunt emote={taunt.emote} x={FOE} />
        </g>
      )}
    </Scene>
  )
}
