import { type MatchRequest, matchPath } from '@wandplay/protocol'
import { useLocation } from 'wouter'
import { server } from '../app/server.ts'
import { useAct } from '../app/useAct.ts'
import { FLAGSHIP } from '../disciplines/registry.ts'
import { ensurePlayer } from '../player/identity.ts'

/** Without perks, or a ranked player's practice would have no hints and no review. */
export const levelDuelWith = (opponent: string): MatchRequest => ({
  discipline: FLAGSHIP.id,
  opponent,
  perks: false,
})

/** Makes a match and goes to it. */
export function useHosting() {
  const [, navigate] = useLocation()
  const { act, busy, failure } = useAct()
  const host = (request: MatchRequest) =>
    act(async () => {
      await ensurePlayer()
      const { id } = await server.createMatch(request)
      navigate(matchPath(id))
    })
  return { host, busy, failure }
}
