import type { Forge } from '@wandplay/protocol'
import useSWR, { mutate } from 'swr'
import { ensurePlayer } from './identity.ts'
import { server } from './server.ts'

const KEY = 'forge'
const REFRESH_MS = 4000

/** Fetched again every few seconds while it is `live`. */
export const useForge = (live = false) =>
  useSWR(KEY, () => server.forge.read(), { refreshInterval: live ? REFRESH_MS : 0 })

/** Does an action as a player, and shows the forge as it then stands. */
export async function atForge<Done extends { forge: Forge }>(action: () => Promise<Done>) {
  await ensurePlayer()
  const done = await action().catch((error) => {
    // The page may be behind another tab, or behind a trade.
    mutate(KEY)
    throw error
  })
  await mutate(KEY, done.forge, { revalidate: false })
  return done
}
