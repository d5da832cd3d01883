import type { View } from '@wandplay/protocol'
import { Link } from 'wouter'
import { isSolving } from '../../data/analysis.ts'
import { replayPath } from '../../data/paths.ts'
import { useCall } from '../../data/useCall.ts'
import type { DuelView } from '../../disciplines/wizardly/board/view.ts'
import { DeadEnd, Loading } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { FinishedDuel } from '../replay/FinishedDuel.tsx'
import { ReviewedDuel } from './ReviewedDuel.tsx'

const CANNOT = 'This review cannot be shown'

function Reviewed({ view }: { view: View }) {
  const { data, error, mutate } = useCall(
    'GET /api/matches/:id/review',
    { params: { id: view.id } },
    { revalidateOnFocus: false },
  )
  // The server reviews Wizardly Duels alone.
  if (data) return <ReviewedDuel view={view as DuelView} review={data} />
  if (isSolving(error)) {
    return (
      <Loading>
        The scholars are still working out best play, as they do once on a new server. Your review
        will open here by itself.
      </Loading>
    )
  }
  if (!error) return <Loading>Weighing each round…</Loading>
  if (error.retryable) return <Unavailable title={CANNOT} error={error} retry={mutate} />
  return (
    <DeadEnd title="No review for this duel" message={error.message}>
      <Link href={replayPath(view.id)} className="button primary">
        Watch the replay
      </Link>
    </DeadEnd>
  )
}

export default function ReviewPage() {
  return <FinishedDuel failed={CANNOT}>{(view) => <Reviewed view={view} />}</FinishedDuel>
}
