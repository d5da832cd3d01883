import type { OwnedWand } from '@wandplay/protocol'
import { Action } from '../app/Action.tsx'
import { Failure } from '../app/Failure.tsx'
import { SharedLink } from '../app/SharedLink.tsx'
import { server } from '../app/server.ts'
import { useAct } from '../app/useAct.ts'
import { PLACE_TITLES } from './partings.tsx'
import { atForge, useForge } from './useForge.ts'

export function OfferLink({ id, offer }: { id: string; offer: NonNullable<OwnedWand['offer']> }) {
  const title = `On offer ${PLACE_TITLES[offer.place].toLowerCase()}`
  const { act, failure } = useAct()
  // Someone may take it at any moment.
  useForge(true)

  const withdraw = () => atForge(() => server.forge.withdraw(id))

  return (
    <>
      <p className="eyebrow">{title}</p>
      <SharedLink label={title} url={`${location.origin}/forge/offers/${offer.id}`} />
      <Action onClick={() => act(withdraw)}>Withdraw</Action>
      <Failure message={failure} />
    </>
  )
}
