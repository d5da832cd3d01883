import { Suspense, use } from 'react'
import type { Listing } from './screen.ts'

function Loaded({ load }: { load: NonNullable<Listing['kit']> }) {
  const Kit = use(load())
  return <Kit />
}

/** What the player will bring to a duel of this discipline, if it has anything to choose. */
export const KitSlot = ({ listing }: { listing: Listing | undefined }) => (
  <Suspense>{listing?.kit && <Loaded load={listing.kit} />}</Suspense>
)
