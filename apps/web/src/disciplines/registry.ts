import type { Listing } from '../match/screen.ts'
import { devices } from './devices/index.tsx'
import { freeform } from './freeform/index.tsx'
import { incantation } from './incantation/index.tsx'
import { sculpt } from './sculpt/index.tsx'
import { wizardly } from './wizardly/index.tsx'

/** React's `use` must be handed the same promise on every render. */
function once<T>(load: () => Promise<T>) {
  let loading: Promise<T> | undefined
  return () => (loading ??= load())
}

const listed = (listing: Listing): Listing => ({
  ...listing,
  screen: once(listing.screen),
  setup: once(listing.setup),
  guide: once(listing.guide),
  ...(listing.course && { course: once(listing.course) }),
  ...(listing.kit && { kit: once(listing.kit) }),
})

export const FLAGSHIP = listed(wizardly)
export const LISTINGS: readonly Listing[] = [
  FLAGSHIP,
  listed(incantation),
  listed(sculpt),
  listed(freeform),
  listed(devices),
]

export const listingOf = (id: string) => LISTINGS.find((listing) => listing.id === id)

/** A match of a discipline that this page has never heard of needs a newer page: a reload. */
export function listingFor({ discipline }: { discipline: string }) {
  const listing = listingOf(discipline)
  if (!listing) throw new Error(`This page has no screen for ${discipline}`)
  return listing
}

/** Without perks, or a ranked player's practice would have no hints and no review. */
export const levelDuelWith = (opponent: string) => ({
  discipline: FLAGSHIP.id,
  opponent,
  perks: false,
})
