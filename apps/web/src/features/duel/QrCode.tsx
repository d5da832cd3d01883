import { encode } from 'uqr'

/** A link for a phone's camera, in the colour of the text around it. */
export default function QrCode({ url }: { url: string }) {
  const { data, size } = encode(url, { border: 3 })
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join('')} fill="currentColor" shapeRendering="crispEdges" />
    </svg>
  )
}
