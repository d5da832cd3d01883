import { Suspense, use } from 'react'
import type { Listing } from './screen.ts'

function Loaded({ load, rated }: { load: NonNullable<Listing['kit']>; rated: boolean }) {
  const Kit = use(load())
  return <Kit rated={rated} />
}

/** What the player will bring to a duel of this discipline, if it has anything to choose. */
export const KitSlot = ({
  listing,
  rated = false,
}: {
  listing: Listing | undefined
  rated?: boolean
}) => <Suspense>{listing?.kit && <Loaded load={listing.kit} rated={rated} />}</Suspense>
