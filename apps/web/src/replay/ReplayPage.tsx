import type { WandplayError } from '@wandplay/client'
import { matchPath, type View } from '@wandplay/protocol'
import { useId } from 'react'
import useSWR from 'swr'
import { Redirect, useParams } from 'wouter'
import { Loading } from '../app/Interlude.tsx'
import { server } from '../app/server.ts'
import { listingOf } from '../disciplines/registry.ts'
import { Unavailable, WHILE_RETRYABLE } from '../ladder/Unavailable.tsx'
import { Replay } from './Replay.tsx'

export default function ReplayPage() {
  const { id = '' } = useParams()
  // A key for this visit alone: a view kept from while the duel was on would turn people away.
  const visit = useId()
  const {
    data: view,
    error,
    mutate,
  } = useSWR<View, WandplayError>(['replay', id, visit], () => server.view(id), WHILE_RETRYABLE)
  if (!view && error) {
    return <Unavailable title="This replay cannot be shown" error={error} retry={mutate} />
  }
  if (!view) return <Loading>Fetching the record…</Loading>
  if (view.status !== 'over') return <Redirect to={matchPath(id)} replace />

  const listing = listingOf(view.discipline)
  if (!listing) throw new Error(`This page has no screen for ${view.discipline}`)
  return <Replay view={view} listing={listing} />
}
