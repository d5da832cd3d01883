import clsx from 'clsx'
import { type CSSProperties, type ReactNode, useState } from 'react'
import layout from '../../match/layout.module.css'
import type { ArenaProps } from '../../match/screen.ts'
import { usePlayback } from '../../scene/usePlayback.ts'
import { useTaunt } from '../../scene/useTaunt.ts'
import styles from './Arena.module.css'
import { Plate } from './board/Plate.tsx'
import { Reckoning } from './board/Reckoning.tsx'
import { LastRound } from './board/Reveal.tsx'
import type { Beat, Duelist, Line } from './cast/cast.ts'
import { wingsOf } from './stage/marks.ts'
import { Stage } from './stage/Stage.tsx'

/** The endings that go to the healthiest side. */
const ON_HEALTH: readonly unknown[] = ['limit', 'exhaustion']

interface SkirmishArenaProps extends ArenaProps {
  /** By seat, as `view.scene` has them. */
  duelists: readonly Duelist[]
  /** The last of `view.rounds`, to be played on stage. */
  beats: readonly Beat[]
  /** The same round in words. */
  lines: readonly Line[]
  /** How the duel is won, shown until the first reveal. */
  opening: ReactNode
  /** What a `Duelist`'s `share` is of, where it has one. */
  health?: string
}

/** The hall with 2 to 12 duelists, their plates, and the last reveal. */
export function SkirmishArena(props: SkirmishArenaProps) {
  const { names, emote, duelists, beats, lines, opening } = props
  // A replay can show a round from before the reinforcements came.
  const view = { ...props.view, seats: props.view.seats.slice(0, duelists.length) }
  // A crowded round plays faster, to be over before the next is chosen.
  const moment = usePlayback(view.rounds.length, beats.length, beats.length > 3 ? 1.7 : 1.2)
  const taunt = useTaunt(emote)
  const order = wingsOf(view.seats.map(({ side }) => side)).flat()
  const count = order.length
  const throng = count > 4
  const [unfolded, setUnfolded] = useState(false)
  const grid = {
    '--rows': Math.ceil(count / 2),
    '--wide-rows': Math.ceil(count / 4),
    '--columns': Math.ceil(count / Math.ceil(count / 4)),
  }
  return (
    <div
      className={clsx(
        layout.arena,
        styles.arena,
        count > 2 && styles.crowd,
        throng && styles.throng,
      )}
      style={grid as CSSProperties}
    >
      <div className={styles.plates}>
        {order.map((seat) => {
          const duelist = duelists[seat]
          return (
            duelist && (
              <Plate
                key={seat}
                view={view}
                seat={seat}
                name={names[seat] ?? ''}
                duelist={duelist}
                brief={throng && !unfolded}
              />
            )
          )
        })}
      </div>
      {throng && (
        <button
          type="button"
          className={styles.unfold}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {unfolded ? 'Fewer figures' : 'All figures'}
        </button>
      )}
      <Stage
        view={view}
        duelists={duelists}
        beats={beats}
        moment={moment}
        taunt={taunt}
        className={styles.stage}
      />
      <LastRound
        key={view.rounds.length}
        view={view}
        lines={lines}
        opening={opening}
        className={styles.reveal}
      />
      {ON_HEALTH.includes(view.result?.by) && (
        <Reckoning view={view} names={names} duelists={duelists} health={props.health} />
      )}
    </div>
  )
}
