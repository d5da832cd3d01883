import { SEATS } from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import layout from '../../match/layout.module.css'
import type { ArenaProps } from '../../match/screen.ts'
import { usePlayback } from '../../scene/usePlayback.ts'
import { useTaunt } from '../../scene/useTaunt.ts'
import styles from './Arena.module.css'
import { WinBar } from './advice/index.ts'
import { Conditions } from './board/Conditions.tsx'
import { Plate } from './board/Plate.tsx'
import { LastRound } from './board/Reveal.tsx'
import type { DuelView } from './board/view.ts'
import { Stage } from './stage/Stage.tsx'

/** The Wizardly Duel as players and watchers see it: the scores, the stage and the last reveal. */
export function Arena({ view, names, emote }: ArenaProps<DuelView>) {
  const beat = usePlayback(view.rounds.length, view.rounds.at(-1)?.events.length ?? 0)
  const taunt = useTaunt(emote)
  const watching = view.seat === null && view.status === 'playing' && view.origin !== 'table'
  return (
    <div className={clsx(layout.arena, styles.arena)} data-two-up>
      <div className={styles.hall}>
        <Stage view={view} beat={beat} taunt={taunt} className={styles.stage} />
        {SEATS.map((seat) => (
          <section
            key={seat}
            className={styles.corner}
            aria-label={`${seat ? 'Second' : 'First'} duelist`}
          >
            <Plate view={view} seat={seat} name={names[seat] ?? ''} revealing={beat !== null} />
            <div className={clsx(styles.conditions, beat && styles.upstaged)}>
              {!view.result && <Conditions duelist={view.scene.duelists[seat]} />}
            </div>
          </section>
        ))}
      </div>
      {watching && <WinBar view={view} names={names} />}
      <LastRound view={view} names={names} />
    </div>
  )
}
