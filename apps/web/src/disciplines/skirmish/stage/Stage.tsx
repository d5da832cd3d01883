import type { Emoted, View } from '@wandplay/protocol'
import clsx from 'clsx'
import { guiseAt } from '../../../match/guise.ts'
import { SeatToken } from '../../../match/SeatMark.tsx'
import { isCrowd } from '../../../match/seats.ts'
import { bannerOf } from '../../../match/sides.ts'
import { Scene } from '../../../scene/Scene.tsx'
import { statureOf } from '../../../scene/statures.ts'
import { Taunt } from '../../../scene/Taunt.tsx'
import type { Beat as Moment } from '../../../scene/usePlayback.ts'
import { Glints } from '../../../scene/wizard/Glints.tsx'
import { POSES } from '../../../scene/wizard/pose.ts'
import { Wand } from '../../../scene/wizard/Wand.tsx'
import { type Bearing, Wizard } from '../../../scene/wizard/Wizard.tsx'
import { lazyPart } from '../../../ui/lazyPart.tsx'
import type { Beat, Duelist } from '../cast/cast.ts'
import { IMPLEMENTS } from '../cast/implements.tsx'
import { ARMOUR } from './armour.tsx'
import { Captions } from './Captions.tsx'
import { marksOf, standOn } from './marks.ts'
import { atRest, inBeat, involves, marksIn } from './poses.ts'
import { Spell } from './Spell.tsx'
import styles from './Stage.module.css'

// Only a table has these.
const Figure = lazyPart(() => import('../../../scene/bestiary/Figure.tsx'))
const Backdrop = lazyPart(() => import('../../../scene/places/Backdrop.tsx'))

interface StageProps {
  view: View
  duelists: readonly Duelist[]
  beats: readonly Beat[]
  moment: Moment | null
  taunt: Emoted | null
  className: string | undefined
}

/** The duel at one moment. It only shows what the plates and the reveal also say in words. */
export function Stage({ view, duelists, beats, moment, taunt, className }: StageProps) {
  const sides = view.seats.map(({ side }) => side)
  const { marks: home, span } = marksOf(
    sides,
    duelists.map(({ distance }) => distance),
    view.seats.map(({ guise }) => statureOf(guise?.figure)),
  )
  const place = view.table?.place
  const beat = moment && beats[moment.exchange]
  const marks = beat ? marksIn(beat, home) : home
  const landed = moment?.phase === 'impact'
  const toCome = moment ? beats.slice(moment.exchange) : []
  const teased = taunt
    ? duelists.findIndex(({ out }, seat) => !out && sides[seat] !== sides[taunt.seat])
    : -1
  const teasedMark = marks[teased]

  function bearingOf(duelist: Duelist, seat: number): Bearing {
    // The fallen keep their feet until the last beat that touches them.
    const fallen = duelist.out && !toCome.some((each) => involves(each, seat))
    if (beat && !fallen) return inBeat(beat, seat, moment.phase)
    if (seat === teased) return { pose: POSES.flinch, mood: 'hurt' }
    if (seat === taunt?.seat && !fallen) return { pose: POSES.cast, mood: 'glad' }
    return atRest(duelist, seat, view)
  }

  const figures = duelists.flatMap((duelist, seat) => {
    const [mark, rest] = [marks[seat], home[seat]]
    return mark && rest ? [{ duelist, seat, mark, rest }] : []
  })
  // Letters keep their size on the screen however wide the hall is drawn.
  const em = 23 * (span / 650) ** 0.8

  return (
    <Scene span={span} className={className} backdrop={place && <Backdrop place={place} />}>
      {figures
        .toSorted((a, b) => a.rest.y - b.rest.y || b.rest.scale - a.rest.scale)
        .map(({ duelist, seat, mark }) => {
          const { holds = 'wand', armoured, aura } = duelist
          const bearing = bearingOf(duelist, seat)
          const { colour } = bannerOf(sides[seat] ?? seat)
          const open = !view.seats[seat]?.player && view.status === 'open'
          const down = duelist.out && bearing.mood === 'spent'
          const figure = view.seats[seat]?.guise?.figure ?? 'wizard'
          const armed = holds !== 'nothing'
          const drawn = {
            ...guiseAt(view, seat),
            ...bearing,
            ring: colour,
            cloak: isCrowd(view) ? colour : undefined,
            armed,
          }
          const held = typeof holds === 'string' ? IMPLEMENTS[holds] : holds
          const wand = duelist.holds === 'wand' ? <Wand kind={drawn.look.wand} /> : undefined
          return (
            <g
              key={seat}
              className={clsx(styles.figure, open && styles.ghost, down && styles.fallen)}
              style={{ translate: `${mark.x}px ${mark.y}px` }}
            >
              <g transform={standOn({ ...mark, x: 0, y: 0 })}>
                {figure === 'wizard' ? (
                  <Wizard {...drawn} held={held} harness={armoured ? ARMOUR : undefined} />
                ) : (
                  <Figure {...drawn} figure={figure} held={held ?? wand} />
                )}
                {!beat && <Glints pose={bearing.pose} armed={armed && figure === 'wizard'} />}
                {!down && aura}
              </g>
            </g>
          )
        })}
      {figures.length > 2 &&
        figures.map(({ seat, mark }) => (
          <g
            key={seat}
            className={styles.figure}
            style={{ translate: `${mark.x}px ${mark.y + 14}px` }}
          >
            <g transform={`scale(${em / 17})`}>
              <SeatToken view={view} seat={seat} />
            </g>
          </g>
        ))}
      {beat && moment.phase !== 'windUp' && (
        <g key={`${view.rounds.length}.${moment.exchange}`}>
          <Spell beat={beat} marks={marks} landed={landed} />
          <Captions beat={beat} marks={marks} landed={landed} span={span} em={em} />
        </g>
      )}
      {taunt && teasedMark && (
        <g
          key={`${taunt.seat}.${taunt.emote}`}
          transform={standOn({ ...teasedMark, facing: teasedMark.facing === 1 ? -1 : 1 })}
        >
          <Taunt emote={taunt.emote} x={0} />
        </g>
      )}
    </Scene>
  )
}
