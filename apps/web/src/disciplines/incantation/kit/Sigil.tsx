import type { Affinity } from '@wandplay/rules/incantation'
import { MATERIALS } from './materials.ts'

/** An affinity's sign on a seal of its colour, as tall as the text beside it. */
export function Sigil({ affinity, size = '1.4em' }: { affinity: Affinity; size?: string }) {
  const { body, glow, sigil } = MATERIALS[affinity]
  return (
    <svg
      viewBox="-14 -14 28 28"
      aria-hidden="true"
      style={{ flex: 'none', width: size, height: size, verticalAlign: 'middle' }}
    >
      <circle r="13" fill={body} stroke={glow} strokeOpacity="0.5" />
      <path
        d={sigil}
        fill="none"
        stroke={glow}
        strokeWidth="1.6"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  )
}
