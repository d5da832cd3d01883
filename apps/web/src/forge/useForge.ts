import type { Forge } from '@wandplay/protocol'
import useSWR, { mutate } from 'swr'
import { server } from '../app/server.ts'
import { ensurePlayer } from '../player/identity.ts'

const KEY = 'forge'
const REFRESH_MS = 4000

// One function for good: a new one would restart the timer at each render.
const whileOffering = (forge?: Forge) => (forge?.wands.some(({ offer }) => offer) ? REFRESH_MS : 0)

export const useForge = () =>
  useSWR(KEY, () => server.forge.read(), { refreshInterval: whileOffering })

/** Does a deed as a player, and shows the forge as it then stands. */
export async function atForge<Done extends { forge: Forge }>(deed: () => Promise<Done>) {
  await ensurePlayer()
  const done = await deed().catch((error) => {
    // The page may be behind another tab, or behind a trade.
    mutate(KEY)
    throw error
  })
  await mutate(KEY, done.forge, { revalidate: false })
  return done
}
