import type { OwnedWand } from '@wandplay/protocol'
import { useAct } from '../../data/useAct.ts'
import { atForge } from '../../data/useForge.ts'
import { Button } from '../../ui/Button.tsx'

import { Failure } from '../../ui/Failure.tsx'
import { SharedLink } from '../../ui/SharedLink.tsx'
import { PLACE_TITLES } from './disposals.tsx'

export function OfferLink({ id, offer }: { id: string; offer: NonNullable<OwnedWand['offer']> }) {
  const title = `On offer ${PLACE_TITLES[offer.place].toLowerCase()}`
  const { act, failure } = useAct()
  const withdraw = () => atForge('POST /api/forge/wands/:id/withdraw', { params: { id } })

  return (
    <>
      <p className="eyebrow">{title}</p>
      <SharedLink label={title} url={`${location.origin}/forge/offers/${offer.id}`} />
      <Button onClick={() => act(withdraw)}>Withdraw</Button>
      <Failure message={failure} />
    </>
  )
}
