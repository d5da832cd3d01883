import type { View } from '@wandplay/protocol'
import { type ReactNode, use, useRef } from 'react'
import layout from '../../match/layout.module.css'
import { rulingsAt, type ShownMatch, tellRound } from '../../match/narration.ts'
import bar from '../../match/RoundBar.module.css'
import { RoundLog } from '../../match/RoundLog.tsx'
import type { Listing, Screen } from '../../match/screen.ts'
import { namesOf } from '../../match/seats.ts'
import { cutShort } from './cutShort.ts'
import styles from './Replay.module.css'
import { ReplayControls } from './ReplayControls.tsx'
import { useReplay } from './useReplay.ts'

interface ReplayProps {
  view: View
  listing: Listing
  /** The fewest rounds that can be shown: 1 where the opening is not known. */
  first?: number
  /** What stands above the log. `search` is the part of the address that names the round shown. */
  children(screen: Screen, search: string): ReactNode
  /** What stands under the controls, given how many rounds are shown. */
  below?(shown: number): ReactNode
  footer?(told: ShownMatch): ReactNode
}

export function Replay({ view, listing, first, children, below, footer }: ReplayProps) {
  const screen = use(listing.screen())
  const names = namesOf(view)
  const replay = useReplay({ screen, view, names }, first)
  const told = { screen, view: cutShort(view, replay.shown), names }
  const last = told.view.rounds.at(-1)
  const floor = useRef<HTMLDivElement>(null)
  function pick(round: number) {
    replay.goTo(view.rounds.findIndex((each) => each.round === round) + 1)
    // On a phone the log is below the scene.
    floor.current?.scrollIntoView({ block: 'nearest' })
  }
  return (
    <div className={layout.duel}>
      <div ref={floor} className={layout.floor}>
        <div className={bar.bar}>
          <h2>{replay.length > 0 ? replay.title : 'No round was played'}</h2>
        </div>
        <div className={styles.scene}>
          <screen.Arena view={told.view} names={names} emote={null} />
        </div>
        {replay.length > 0 && <ReplayControls replay={replay} />}
        {below?.(replay.shown)}
      </div>
      <div className={layout.side}>
        {children(screen, replay.search)}
        <RoundLog {...told} onPick={pick} />
        {footer?.(told)}
      </div>
      <p className="visually-hidden" role="log" aria-label="Commentary">
        {rulingsAt(told.view, last?.takesBack ? undefined : last?.round).map(
          ({ text }) => `${text} `,
        )}
        {last && `${tellRound(told, last)} `}
        {screen.describeScene(told.view, names).join(' ')}
      </p>
    </div>
  )
}
