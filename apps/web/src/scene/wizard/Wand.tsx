import { OUTLINE, TRIM } from './looks.ts'
import { WAND } from './pose.ts'

/** A turned wand, gripped at the origin and pointing right. */
export function Wand() {
  return (
    <g stroke={OUTLINE} strokeWidth="1" strokeLinejoin="round">
      <path d={`M8-2.6 ${WAND}-1.4V1.4L8 2.6Z`} fill="#f0d9a8" />
      <path d="M-11-2.4Q0-4.2 10-2.6V2.6Q0 4.2-11 2.4Z" fill="#7a4424" />
      <path d="M9-3.6h4v7.2h-4ZM-16 0a3.4 3.4 0 1 0 0-.1Z" fill={TRIM} />
    </g>
  )
}
