import { server } from '../../data/server.ts'
import { useHosting } from '../../data/useHosting.ts'

/** Goes to a duel with one of the academy's opponents: the unfinished one, or else a new one. */
export function useChallenge() {
  const { enter, busy, failure } = useHosting()
  const challenge = (id: string) =>
    enter(() => server.call('POST /api/academy/opponents/:id/duels', { params: { id } }))
  return { challenge, busy, failure }
}
