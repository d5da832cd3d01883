import useSWR from 'swr'
import { usePlayer } from './identity.ts'
import { server } from './server.ts'

/** Whom the viewer has blocked. Only an account can, so for others `players` stays undefined. */
export function useBlocks() {
  const key = usePlayer()?.kind === 'account' ? 'blocks' : null
  const { data, error, mutate } = useSWR(key, server.conduct.blocks)
  const setBlocked = (id: string, blocked: boolean) =>
    mutate(server.conduct[blocked ? 'block' : 'unblock'](id), { revalidate: false })
  return { players: data?.players, failure: error?.message, setBlocked }
}
