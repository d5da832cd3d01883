import type { Look } from '@wandplay/rules/look'
import { glint, type Point, place } from '../drawing/geometry.ts'
import { dyesOf, OUTLINE, TRIM } from './dyes.ts'

const MOTIFS: Record<Look['pattern'], string> = {
  stars: glint(0, 0, 6),
  moons: 'M1-5A5 5 0 1 0 5 2 4.6 4.6 0 0 1 1-5Z',
  hoops: 'M-7-2Q0 0 7-2V1Q0 3-7 1Z',
  zigzag: 'M-7 1l3.5-4L0 1l3.5-4L7 1v3L3.5 0 0 4-3.5 0-7 4Z',
  patches: 'M-5-5 5-4 4 5-5 4ZM-3.5-3h2m2 .3h2M3-1v2M2 3H0m-2-.3h-1.5V1',
  plain: '',
}

/** One figure of a robe's pattern. */
export function Motif({ look, at, size = 1 }: { look: Look; at: Point; size?: number }) {
  const patch = look.pattern === 'patches'
  return (
    <path
      d={MOTIFS[look.pattern]}
      transform={`${place(at, patch ? at.x * 2 : 0)} scale(${size})`}
      fill={patch ? dyesOf(look).light : TRIM}
      stroke={patch ? OUTLINE : 'none'}
      strokeWidth=".7"
    />
  )
}
