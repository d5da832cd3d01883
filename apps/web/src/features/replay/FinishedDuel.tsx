import { matchPath, type View } from '@wandplay/protocol'
import { type ReactNode, useId } from 'react'
import { Redirect, useParams } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import { Loading } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'

interface FinishedDuelProps {
  /** The page's title if the duel cannot be fetched. */
  failed: string
  children(view: View): ReactNode
}

/** Fetches the duel that the address names. One that is still on is watched live instead. */
export function FinishedDuel({ failed, children }: FinishedDuelProps) {
  const { id = '' } = useParams()
  // For this visit alone: a view kept from while the duel was on would turn people away.
  const version = useId()
  const { data, error, mutate } = useCall('GET /api/matches/:id', { params: { id } }, { version })
  if (!data && error) return <Unavailable title={failed} error={error} retry={mutate} />
  if (!data) return <Loading>Fetching the record…</Loading>
  return data.status === 'over' ? children(data) : <Redirect to={matchPath(id)} replace />
}
