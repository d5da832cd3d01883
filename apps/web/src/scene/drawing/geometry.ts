/** Scene units: the floor's centre is the origin, y grows downward, and a wizard is about 270 tall. */
export interface Point {
  x: number
  y: number
}

export const radians = (degrees: number) => (degrees * Math.PI) / 180

export const mix = (from: number, to: number, share: number) => from + (to - from) * share

/** The point `length` away along `degrees`, where 0 is to the right and 90 is down. */
export const along = (from: Point, degrees: number, length: number): Point => ({
  x: from.x + Math.cos(radians(degrees)) * length,
  y: from.y + Math.sin(radians(degrees)) * length,
})

/** A point as path data. */
export const at = ({ x, y }: Point, dx = 0, dy = 0) =>
  `${(x + dx).toFixed(1)} ${(y + dy).toFixed(1)}`

/** A transform that moves the origin to a point and turns about it. */
export const place = (point: Point, degrees = 0) =>
  `translate(${at(point)}) rotate(${degrees.toFixed(1)})`

export const range = (count: number) => Array.from({ length: count }, (_, index) => index)

/** A number from 0 to 1 that looks random but is fixed by `seed`, so the art never shifts. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 31.7) * 43758.5453
  return wave - Math.floor(wave)
}

/** Path data for a four-pointed glint. */
export const glint = (x: number, y: number, size: number) =>
  `M${x} ${y - size}Q${x} ${y} ${x + size} ${y} ${x} ${y} ${x} ${y + size} ${x} ${y} ${x - size} ${y} ${x} ${y} ${x} ${y - size}Z`

/** Path data for a brush stroke along `curve` (0 to 1), pointed at both ends and fullest late. */
export function brush(curve: (share: number) => Point, width: number): string {
  const steps = 64
  const edge = (side: number) =>
    range(steps + 1).map((step) => {
      const share = step / steps
      const here = curve(share)
      const next = curve(share + 0.001)
      const heading = (Math.atan2(next.y - here.y, next.x - here.x) * 180) / Math.PI
      return at(along(here, heading + 90 * side, (width / 2) * Math.sin(Math.PI * share ** 1.7)))
    })
  return `M${[...edge(1), ...edge(-1).reverse()].join(' ')}Z`
}
