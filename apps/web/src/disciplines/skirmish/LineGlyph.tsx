import type { CSSProperties } from 'react'

/** A sign drawn in one stroke on a 24-unit square, in the colour and size of the text around it. */
export const LineGlyph = ({ path, style }: { path: string; style?: CSSProperties }) => (
  <svg viewBox="-1 -1 26 26" width="1.3em" height="1.3em" style={style} aria-hidden="true">
    <path
      d={path}
      fill="none"
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  </svg>
)
