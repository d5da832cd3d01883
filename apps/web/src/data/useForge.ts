import type { Input } from '@wandplay/client'
import type { AnswerOf, CallName } from '@wandplay/protocol'
import { ensurePlayer } from './identity.ts'
import { server } from './server.ts'
import { refresh, show, useCall } from './useCall.ts'

const FORGE = 'GET /api/forge'

type Deed = Extract<CallName, `POST /api/forge/${string}`>

/** Someone may take a wand that is on offer at any moment. */
export const useForge = () =>
  useCall(FORGE, {}, { live: ({ wands }) => (wands.some(({ offer }) => offer) ? ['forge'] : []) })

/** Does a deed as a player, and shows the forge as it then stands. */
export async function atForge<Name extends Deed>(name: Name, ...input: Input<Name>) {
  await ensurePlayer()
  const done = await server.call(name, ...input).catch((error) => {
    // The page may be behind another tab, or behind a trade.
    refresh(FORGE)
    throw error
  })
  // A deed may have changed what is packed.
  refresh('GET /api/me/kits/:discipline')
  await show(FORGE, {}, (done as AnswerOf<Deed>).forge)
  return done
}
