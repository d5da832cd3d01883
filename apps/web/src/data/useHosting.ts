import { type MatchRequest, matchPath } from '@wandplay/protocol'
import { useLocation } from 'wouter'
import { ensurePlayer } from './identity.ts'
import { server } from './server.ts'
import { useAct } from './useAct.ts'

/** Makes a match and goes to it. */
export function useHosting() {
  const [, navigate] = useLocation()
  const { act, busy, failure } = useAct()
  const host = (request: MatchRequest) =>
    act(async () => {
      await ensurePlayer()
      const { id } = await server.call('POST /api/matches', { body: request })
      navigate(matchPath(id))
    })
  return { host, busy, failure }
}
