import type { Review } from '@wandplay/protocol'
import type { DuelView } from '../../disciplines/wizardly/board/view.ts'
import { screen } from '../../disciplines/wizardly/screen.ts'
import { duelTitle, namesOf } from '../../match/seats.ts'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { cutShort } from '../replay/cutShort.ts'
import { PlayOn } from '../replay/PlayOn.tsx'
import { ReplayControls } from '../replay/ReplayControls.tsx'
import { useReplay } from '../replay/useReplay.ts'
import { Graph } from './Graph.tsx'
import { Help } from './Help.tsx'
import type { ReviewProps } from './props.ts'
import styles from './ReviewedDuel.module.css'
import { RoundNotes } from './RoundNotes.tsx'
import { Totals } from './Totals.tsx'
import { Verdict } from './Verdict.tsx'

/** A finished duel beside its review. The graph, the scene and the notes show the same round. */
export function ReviewedDuel({ view, review }: { view: DuelView; review: Review }) {
  const names = namesOf(view)
  const replay = useReplay({ screen, view, names })
  const reading: ReviewProps = { view, review, names, seats: view.seat === 1 ? [1, 0] : [0, 1] }
  return (
    <div className="split">
      <PageTitle title={`Review: ${duelTitle(view)}`} className="visually-hidden" />
      <Verdict {...reading} onGoTo={replay.goTo} />
      <div className={styles.floor}>
        <screen.Arena view={cutShort(view, replay.shown)} names={names} emote={null} />
        {replay.length > 0 && (
          <ReplayControls replay={replay} track={<Graph {...reading} replay={replay} />} />
        )}
        <PlayOn view={view} shown={replay.shown} />
      </div>
      <RoundNotes {...reading} shown={replay.shown} />
      <Totals {...reading} onGoTo={replay.goTo} />
      <Help {...reading} />
    </div>
  )
}
