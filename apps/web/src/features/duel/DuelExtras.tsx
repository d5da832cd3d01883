import type { FollowedMatch } from '@wandplay/client'
import type { View } from '@wandplay/protocol'
import { OverlayLink } from '../../ui/OverlayLink.tsx'
import { Proof } from '../proof/Proof.tsx'
import { RecordLinks } from '../replay/RecordLinks.tsx'

/** What few need beside a duel: its overlay, and once it is fought, its record and proof. */
export default function DuelExtras({ match, view }: { match: FollowedMatch; view: View }) {
  return (
    <div className="stack">
      {view.result && view.result.by !== 'abort' && (
        <>
          <RecordLinks id={view.id} />
          <Proof match={match} view={view} />
        </>
      )}
      <OverlayLink of="duel" id={view.id} />
    </div>
  )
}
