import type { WandplayError } from '@wandplay/client'
import { matchPath, type View } from '@wandplay/protocol'
import { useId } from 'react'
import useSWR from 'swr'
import { Link, Redirect, useParams } from 'wouter'
import { DeadEnd, Loading } from '../app/Interlude.tsx'
import { server } from '../app/server.ts'
import type { DuelView } from '../disciplines/wizardly/view.ts'
import { Unavailable, WHILE_RETRYABLE } from '../ladder/Unavailable.tsx'
import { replayPath } from '../replay/path.ts'
import { isSolving, useReview } from './analysis.ts'
import { Study } from './Study.tsx'

const CANNOT = 'This review cannot be shown'

function Finished({ view }: { view: View }) {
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
  const { id = '' } = useParams()
  // A key for this visit alone, as in a replay.
  const key = ['reviewed', id, useId()]
  const { data, error, mutate } = useSWR<View, WandplayError>(
    key,
    () => server.view(id),
    WHILE_RETRYABLE,
  )
  if (!data && error) return <Unavailable title={CANNOT} error={error} retry={mutate} />
  if (!data) return <Loading>Fetching the record…</Loading>
  return data.status === 'over' ? <Finished view={data} /> : <Redirect to={matchPath(id)} replace />
}
