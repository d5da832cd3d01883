import type { Traded } from '@wandplay/protocol'
import { wandName } from '@wandplay/rules/incantation'
import clsx from 'clsx'
import { useState } from 'react'
import { Link, useParams } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { useAct } from '../../data/useAct.ts'
import { useCall } from '../../data/useCall.ts'
import { atForge, useForge } from '../../data/useForge.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { DeadEnd, Loading } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { riskOf } from './disposals.tsx'
import styles from './Forge.module.css'
import { TradeOutcome } from './Outcome.tsx'
import { WandFacts } from './WandFacts.tsx'

const ToForge = () => (
  <Link href="/forge" className="button primary">
    Go to your forge
  </Link>
)

/** Only its button takes the wand, so that a link's preview cannot. */
export default function OfferPage() {
  const { id = '' } = useParams()
  const params = { id }
  const { data: offer, error, mutate } = useCall('GET /api/forge/offers/:id', { params })
  const player = usePlayer()
  const hero = useForge().data?.hero
  const [trade, setTrade] = useState<Traded>()
  const { act, busy, failure } = useAct()

  if (error?.retryable && !offer) {
    return <Unavailable title="This offer cannot be shown" error={error} retry={mutate} />
  }
  if (error && !error.retryable && !trade) {
    return (
      <DeadEnd title="No wand here" message={error.message}>
        <ToForge />
      </DeadEnd>
    )
  }
  if (!offer) return <Loading />
  const own = offer.giver.id === player?.id
  const accept = () =>
    act(() => atForge('POST /api/forge/offers/:id/accept', { params }).then(setTrade))

  return (
    <section className={clsx('parchment', styles.offer)}>
      <header className="masthead">
        <p className="eyebrow">
          <bdi>{offer.giver.name}</bdi> offers a wand
        </p>
        <PageTitle title={wandName(offer.wand)} />
      </header>
      <WandFacts {...offer} />
      <div aria-live="polite">
        {trade ? (
          <TradeOutcome trade={trade} taker />
        ) : (
          <p>
            {own
              ? 'This is your own offer. Send its link to a friend.'
              : riskOf(offer.place, offer.wand)}{' '}
            {hero && offer.place === 'field' && `Your hero has ${hero.hp} HP.`}
          </p>
        )}
      </div>
      {trade || own ? (
        <ToForge />
      ) : (
        <Button look="primary large" off={busy} onClick={accept}>
          Take the wand
        </Button>
      )}
      <Failure message={failure} />
    </section>
  )
}
