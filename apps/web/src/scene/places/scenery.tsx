import { range, scatter } from '../drawing/geometry.ts'
import { REACH, WALL_FOOT } from '../hall/plan.ts'

export const SKY = `M${-REACH} -900H${REACH}V0H${-REACH}Z`
export const GROUND = `M${-REACH} ${WALL_FOOT}H${REACH}V240H${-REACH}Z`

/** Things spread from one end of a place to the other, about `gap` apart, each with its own luck. */
export const spread = (gap: number, seed: number) =>
  range(Math.ceil((2 * REACH) / gap) + 1).map((nth) => ({
    x: Math.round(nth * gap - REACH + (scatter(seed + nth) - 0.5) * gap * 0.7),
    luck: scatter(seed * 3.7 + nth * 1.3),
  }))

/** A pool of light, to be filled by `url(#id)`. */
export const Glow = ({ id, colour }: { id: string; colour: string }) => (
  <radialGradient id={id}>
    <stop stopColor={colour} stopOpacity=".55" />
    <stop offset=".4" stopColor={colour} stopOpacity=".18" />
    <stop offset="1" stopColor={colour} stopOpacity="0" />
  </radialGradient>
)

/** The ground darkens at its far edge and toward the viewer, as the hall's floor does. */
export const Dusk = () => (
  <>
    <linearGradient id="place-dusk" x2="0" y2="1">
      <stop stopColor="#0e0a16" stopOpacity=".5" />
      <stop offset=".12" stopColor="#0e0a16" stopOpacity="0" />
      <stop offset=".55" stopColor="#0e0a16" stopOpacity=".9" />
    </linearGradient>
    <path d={GROUND} fill="url(#place-dusk)" />
  </>
)
