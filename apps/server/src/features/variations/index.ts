import { matchPath } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import { addressLimit } from '../challenges/address-limit.ts'
import { playOn, variationOrigin } from './variations.ts'

/** Practice that begins from a position in a finished duel. */
export function variationsFeature(core: Core): Feature {
  const counted = addressLimit(core)
  return {
    routes: {
      async 'POST /api/matches/:id/variations'({ caller, params, body, address, linkBase }) {
        const id = await playOn(core, params.id, caller, body, await counted(address))
        return { id, url: linkBase + matchPath(id) }
      },
    },
    origin: variationOrigin(core),
  }
}
