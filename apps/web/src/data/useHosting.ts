import { type CreatedMatch, type MatchRequest, matchPath } from '@wandplay/protocol'
import { useLocation } from 'wouter'
import { ensurePlayer } from './identity.ts'
import { server } from './server.ts'
import { useAct } from './useAct.ts'

/** Makes a match and goes to it: `host` by the usual request, and `enter` by any call that gives one. */
export function useHosting() {
  const [, navigate] = useLocation()
  const { act, busy, failure } = useAct()
  const enter = (make: () => Promise<CreatedMatch>) =>
    act(async () => {
      await ensurePlayer()
      navigate(matchPath((await make()).id))
    })
  const host = (body: MatchRequest) => enter(() => server.call('POST /api/matches', { body }))
  return { host, enter, busy, failure }
}
