import type { FollowedMatch } from '@wandplay/client'
import { useParams } from 'wouter'
import { useFollowedMatch } from '../../data/useFollowedMatch.ts'
import { FLAGSHIP, listingFor } from '../../disciplines/registry.ts'
import { OfflineNotice } from '../../match/OfflineNotice.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { DeadEnd, Loading } from '../../ui/Placeholder.tsx'
import { Duel } from './Duel.tsx'

// Most duels are of this discipline, so its screen is fetched while the socket connects.
FLAGSHIP.screen()

const CallOff = ({ match }: { match: FollowedMatch }) => (
  <Confirm
    verb="Call it off"
    question="Call this duel off?"
    look="danger"
    onConfirm={(signal) => match.callOff(signal).then(match.refresh)}
  >
    Nobody wins or loses, and its rounds will not be shown. Its table or tournament can then go on.
  </Confirm>
)

export default function DuelPage() {
  const snapshot = useFollowedMatch(useParams().id ?? '', { played: true })
  if (!snapshot) return null
  const { match, view, error, online, pending } = snapshot
  if (error) {
    return (
      <DeadEnd title="This duel cannot be shown" message={error.message}>
        {error.code === 'match.set_aside' ? <CallOff match={match} /> : null}
      </DeadEnd>
    )
  }

  return (
    <>
      {!online && <OfflineNotice holdsMove={pending !== null} patient={!view} />}
      {view ? (
        <Duel match={match} snapshot={snapshot} view={view} listing={listingFor(view)} />
      ) : (
        <Loading>Finding the duel…</Loading>
      )}
    </>
  )
}
