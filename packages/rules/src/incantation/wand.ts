import { capitalised } from '../capitalised.ts'
import { AFFINITIES, type Affinity } from './affinities.ts'
import type { Property, Unique } from './unique.ts'

export const MAX_LEVEL = 20
export const MIN_POTENCY = 0.25
export const MAX_POTENCY = 4
export const MAX_CHARGES = 99
/** The article sets no limit; this one is far above any real pack. */
export const MAX_CARRIED = 50

/** Whole percentages that total 100. */
export type Shares = { [A in Affinity]?: number | undefined }

export interface Wand {
  /** Its spells roll this many d6. */
  level: number
  shares: Shares
  /** Multiplies its damage. It is 1 unless a blend halved or doubled it. */
  potency: number
  /** Casts between visits to town. Left out, there is no limit. */
  charges?: number | undefined
  spent?: number | undefined
  unique?: Unique | undefined
}

export const GENRES = ['fantasy', 'steampunk', 'modern', 'futuristic'] as const
export type Genre = (typeof GENRES)[number]

export const GENRE_NOUNS: Record<Genre, string> = {
  fantasy: 'Wand',
  steampunk: 'Steam Stick',
  modern: 'Baton',
  futuristic: 'Laser Wand',
}

export const shareOf = ({ shares }: Pick<Wand, 'shares'>, affinity: Affinity) =>
  shares[affinity] ?? 0

/** The greatest share first. Equal ones keep the article's order. */
export const affinitiesOf = (wand: Pick<Wand, 'shares'>): Affinity[] =>
  AFFINITIES.filter((affinity) => shareOf(wand, affinity) > 0).sort(
    (one, other) => shareOf(wand, other) - shareOf(wand, one),
  )

export const dominantOf = (wand: Pick<Wand, 'shares'>): Affinity => affinitiesOf(wand)[0] ?? 'air'

export const wandName = (wand: Pick<Wand, 'shares' | 'unique'>, genre: Genre = 'fantasy') =>
  wand.unique?.name ?? `${GENRE_NOUNS[genre]} of ${capitalised(dominantOf(wand))}`

/** As in "50% Fire, 50% Water". */
export const describeShares = (wand: Pick<Wand, 'shares'>) =>
  affinitiesOf(wand)
    .map((affinity) => `${shareOf(wand, affinity)}% ${capitalised(affinity)}`)
    .join(', ')

export const chargesLeft = ({ charges, spent = 0 }: Wand) =>
  charges === undefined ? null : Math.max(0, charges - spent)

/** A wand with no limit on its charges is left as it was. */
export const afterCast = (wand: Wand): Wand =>
  wand.charges === undefined ? wand : { ...wand, spent: (wand.spent ?? 0) + 1 }

/** The d6 that a wand is worth. */
export const mightOf = ({ level, potency }: Wand) => level * potency

export const hasProperty = (wand: Wand, property: Property) =>
  wand.unique?.properties.some((slot) => slot.property === property) ?? false

export const hiddenProperties = (wand: Wand) =>
  wand.unique?.properties.flatMap(({ property, revealed }) => (revealed ? [] : [property])) ?? []

export function withRevealed(wand: Wand, found: readonly Property[]): Wand {
  if (!wand.unique) return wand
  const properties = wand.unique.properties.map(({ property, revealed }) => ({
    property,
    revealed: revealed || found.includes(property),
  }))
  return { ...wand, unique: { name: wand.unique.name, properties } }
}

/** The wand as any player may know it, its holder included. */
export function shownWand({ level, shares, potency, charges, spent, unique }: Wand): Wand {
  return {
    level,
    shares,
    potency,
    ...(charges !== undefined && { charges }),
    ...(spent !== undefined && { spent }),
    ...(unique && {
      unique: {
        name: unique.name,
        properties: unique.properties.filter(({ revealed }) => revealed),
      },
    }),
  }
}
