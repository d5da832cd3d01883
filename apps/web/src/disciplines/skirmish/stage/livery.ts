import { MAX_SEATS } from '@wandplay/rules/skirmish'
import { range } from '../../../scene/drawing/geometry.ts'
import { type Look, lookOf } from '../../../scene/wizard/looks.ts'

// Made once, since a head is redrawn whenever its look is a new object.
const LIVERIES = range(MAX_SEATS).map((seat) => {
  const { skin, hair, style } = lookOf(seat)
  return range(MAX_SEATS).map((side) => ({ ...lookOf(side), skin, hair, style }))
})

/** A seat's own face, in the robes of its side. */
export const liveryOf = (seat: number, side: number): Look => LIVERIES[seat]?.[side] ?? lookOf(seat)
