import type { Emoted } from '@wandplay/protocol'
import { asSeat, SEATS } from '@wandplay/rules/wizardly'
import { Taunt } from '../../../scene/Taunt.tsx'
import type { Beat } from '../../../scene/usePlayback.ts'
import type { DuelView } from '../board/view.ts'
import { Captions } from './Captions.tsx'
import { Flourish } from './Flourish.tsx'
import { FOE, facing, markOf } from './gestures.ts'
import { Nil, Spell } from './Spell.tsx'
import styles from './Stage.module.css'

interface MagicProps {
  view: DuelView
  beat: Beat | null
  taunt: Emoted | null
}

/** All that flies between the duelists. No duel needs it to begin, so it is fetched by the first move. */
export default function Magic({ view, beat, taunt }: MagicProps) {
  const exchange = beat && view.rounds.at(-1)?.events[beat.exchange]
  const landed = beat?.phase === 'impact'
  const { duelists } = view.scene
  const strokes = SEATS.flatMap((seat) => {
    const progress = exchange?.plays[seat]?.stroke
    return landed && progress?.complete ? [{ seat, stroke: progress.stroke }] : []
  })

  return (
    <>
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
    </>
  )
}
