import type { View } from '@wandplay/protocol'
import clsx from 'clsx'
import { type ReactNode, use } from 'react'
import { listingFor } from '../../disciplines/registry.ts'
import { Announcer } from '../../match/Announcer.tsx'
import layout from '../../match/layout.module.css'
import type { ShownMatch } from '../../match/narration.ts'
import { OfflineNotice } from '../../match/OfflineNotice.tsx'
import { RoundBar } from '../../match/RoundBar.tsx'
import { namesOf } from '../../match/seats.ts'
import { Scene } from '../../scene/Scene.tsx'
import styles from './Floor.module.css'

/** Suspends until the discipline's screen has come. */
export const toldOf = (view: View): ShownMatch => ({
  screen: use(listingFor(view).screen()),
  view,
  names: namesOf(view),
})

interface FloorProps {
  /** Null shows the empty hall. */
  told: ShownMatch | null
  offline: boolean
  /** A series' score, which names the tournament in the round bar's place. */
  above: ReactNode
  /** Laid over the scene. */
  children: ReactNode
}

/** A duel as it is seen from the gallery. */
export const Floor = ({ told, offline, above, children }: FloorProps) => (
  <div className={layout.floor}>
    {offline && <OfflineNotice holdsMove={false} patient={!told} />}
    {above}
    {told && <RoundBar view={above ? { ...told.view, tournament: null } : told.view} />}
    <div className={clsx(styles.scene, above && styles.lower)}>
      {told ? (
        <told.screen.Arena key={told.view.id} view={told.view} names={told.names} emote={null} />
      ) : (
        <Scene className={styles.hall}>{null}</Scene>
      )}
      {children}
    </div>
    {told && <Announcer key={told.view.id} {...told} emote={null} />}
  </div>
)
