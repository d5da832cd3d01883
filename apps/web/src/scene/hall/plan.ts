/** The hall's measurements, in scene units. It runs far past any view, so every shape of frame is filled. */
export const WALL_FOOT = -46
export const BAY = 250
export const REACH = 1400

/** Path data for a pointed arch, centred on x = 0. */
export function arch(halfWidth: number, foot: number, spring: number): string {
  const radius = halfWidth * 1.5
  const crown = spring - halfWidth * Math.SQRT2
  return `M${-halfWidth} ${foot}V${spring}A${radius} ${radius} 0 0 1 0 ${crown}A${radius} ${radius} 0 0 1 ${halfWidth} ${spring}V${foot}Z`
}
