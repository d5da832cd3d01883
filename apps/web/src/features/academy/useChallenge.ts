import { matchPath } from '@wandplay/protocol'
import { useLocation } from 'wouter'
import { ensurePlayer } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'

/** Goes to a duel with one of the academy's opponents: the unfinished one, or else a new one. */
export function useChallenge() {
  const [, navigate] = useLocation()
  const { act, busy, failure } = useAct()
  const challenge = (id: string) =>
    act(async () => {
      await ensurePlayer()
      const duel = await server.call('POST /api/academy/opponents/:id/duels', { params: { id } })
      navigate(matchPath(duel.id))
    })
  return { challenge, busy, failure }
}
