import { along, at, range } from '../drawing/geometry.ts'
import { BONE } from './dyes.ts'

export interface Ornamented {
  ornaments?: readonly string[] | undefined
}

const [GOLD, SILVER, BRONZE] = ['#f3cd62', '#dfe4ee', '#cf8a52']

/** Its metal, its gem, its points, and how far they and the notches reach: none is told by colour alone. */
const MEDALS: Record<string, readonly [string, string, number, number, number]> = {
  skilled: [BRONZE, '#3f9a72', 3, 8, 8],
  expert: [SILVER, '#3f6fd0', 4, 12, 6.5],
  master: [GOLD, '#c8344c', 6, 11.5, 7],
  'grand-master': [GOLD, '#8a4fd8', 8, 14, 7.5],
}

const LAURELS: Record<string, string> = { gold: GOLD, silver: SILVER, bronze: BRONZE }

const worn = <Look,>(kind: Record<string, Look>, { ornaments = [] }: Ornamented) =>
  ornaments.map((ornament) => kind[ornament]).find(Boolean)

/** The medal of a rank, about the origin. */
export function Medal(wearer: Ornamented) {
  const medal = worn(MEDALS, wearer)
  if (!medal) return null
  const [metal, gem, points, outer, inner] = medal
  const corners = range(points * 2).map((corner) =>
    at(along({ x: 0, y: 0 }, (corner * 180) / points - 90, corner % 2 ? inner : outer)),
  )
  return (
    <g strokeWidth=".8">
      <path d="M-4 2-8 17-3.5 15 0 18 3.5 15 8 17 4 2Z" fill={gem} />
      <path d={`M${corners.join(' ')}Z`} fill={metal} />
      <path d="M0-4.5 4 0 0 4.5-4 0Z" fill={gem} strokeWidth=".6" />
      <path d="M0-3.5V0H-3Z" fill={BONE} stroke="none" opacity=".7" />
    </g>
  )
}

/** The wreath of a season's first three, on a head and over whatever hat it wears. */
export function Laurel(wearer: Ornamented) {
  const metal = worn(LAURELS, wearer)
  if (!metal) return null
  return range(6).map((pair) => (
    <path
      key={pair}
      d="M0 0Q1-8 11-7 9 0 0 0 9 0 11 6 2 7 0 0Z"
      transform={`rotate(${-pair * 4.6} 9 40) translate(9 -37)`}
      fill={metal}
      strokeWidth=".9"
    />
  ))
}
