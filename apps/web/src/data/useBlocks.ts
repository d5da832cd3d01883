import { usePlayer } from './identity.ts'
import { server } from './server.ts'
import { useCall } from './useCall.ts'

/** Whom the viewer has blocked. Only an account can, so for others `players` stays undefined. */
export function useBlocks() {
  const enrolled = usePlayer()?.kind === 'account'
  const { data, error, mutate } = useCall('GET /api/me/blocks', enrolled ? {} : null)
  const setBlocked = (id: string, blocked: boolean) =>
    mutate(server.call(`${blocked ? 'PUT' : 'DELETE'} /api/me/blocks/:id`, { params: { id } }), {
      revalidate: false,
    })
  return { players: data?.players, failure: error?.message, setBlocked }
}
