import type { View } from '@wandplay/protocol'
import { Link } from 'wouter'
import { DeadEnd, Loading } from '../app/Interlude.tsx'
import { Unavailable } from '../app/Unavailable.tsx'
import type { DuelView } from '../disciplines/wizardly/view.ts'
import { FinishedDuel } from '../replay/FinishedDuel.tsx'
import { replayPath } from '../replay/path.ts'
import { isSolving, useReview } from './analysis.ts'
import { Study } from './Study.tsx'

const CANNOT = 'This review cannot be shown'

function Reviewed({ view }: { view: View }) {
  const { data, error, mutate } = useReview(view.id)
  // The server reviews Wizardly Duels alone.
  if (data) return <Study view={view as DuelView} review={data} />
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
