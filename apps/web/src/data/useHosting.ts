import { type MatchRequest, matchPath } from '@wandplay/protocol'
import { useLocation } from 'wouter'
import { ensurePlayer } from './identity.ts'
import { server } from './server.ts'
import { useAct } from './useAct.ts'
import { keepForPage } from './useFollowedMatch.ts'

/** Makes a match and goes to it: `host` by the usual request, and `enter` by any call that gives one. */
export function useHosting() {
  const [, navigate] = useLocation()
  const { act, busy, failure } = useAct()
  const enter = (make: () => Promise<{ id: string }>) =>
    act(async () => {
      await ensurePlayer()
      navigate(matchPath((await make()).id))
    })
  const host = (body: MatchRequest) => enter(() => server.create(body).then(keepForPage))
  return { host, enter, busy, failure }
}
