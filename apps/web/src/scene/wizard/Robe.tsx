import type { Look } from '@wandplay/rules/look'
import { at, mix, type Point, place, range } from '../drawing/geometry.ts'
import { dyesOf, LEATHER, TRIM } from './dyes.ts'
import { Motif } from './Motif.tsx'
import { jointsOf, type Pose } from './pose.ts'

interface ClothProps {
  look: Look
  pose: Pose
}

export function Cloak({ colour, pose }: { colour: string; pose: Pose }) {
  const { offShoulder, neck, hip } = jointsOf(pose)
  const { billow, backFoot } = pose
  const tail = { x: Math.min(backFoot, offShoulder.x) - 30 - billow * 48, y: -10 - billow * 62 }
  const swell = {
    x: offShoulder.x - 24 - billow * 30,
    y: mix(offShoulder.y, tail.y, 0.75 - billow * 0.35),
  }
  const heel = { x: backFoot, y: -12 }
  const fold = { x: mix(tail.x, heel.x, 0.5), y: mix(tail.y, heel.y, 0.62) }
  const hem = `Q${at(tail, 6, 14)} ${at(fold, -4, -2)}Q${at(fold, 4, 16 * billow + 4)} ${at(heel)}`
  const outline = `M${at(neck)}L${at(offShoulder, -6, -4)}C${at(offShoulder, -22, 20)} ${at(swell)} ${at(tail)}${hem}L${at(hip)}Z`
  return (
    <>
      <path d={outline} fill={colour} />
      <path
        d={`M${at(offShoulder)}Q${at(swell, 18, 10)} ${at(fold, -4, -2)}Q${at(fold, 4, 16 * billow + 4)} ${at(heel)}L${at(hip)}Z`}
        fill="#12091c66"
        stroke="none"
      />
      <path d={`M${at(tail)}${hem}`} stroke={TRIM} strokeWidth="2" />
    </>
  )
}

const BOOT = 'M-7-22H6Q6-11 13-8 20-6 25-12 26 0 12 1H-8Z'

/** Where a pattern's figures lie on the skirt, across and down, and their sizes. */
const SPOTS: Record<'few' | 'many', [number, number, number][]> = {
  few: [
    [0.42, 0.5, 1.3],
    [0.18, 0.76, 1.1],
  ],
  many: [
    [0.44, 0.3, 0.7],
    [0.18, 0.46, 0.8],
    [0.47, 0.57, 1],
    [0.3, 0.72, 0.8],
    [0.1, 0.8, 0.9],
    [0.52, 0.82, 0.8],
  ],
}

export function Skirt({ look, pose }: ClothProps) {
  const dyes = dyesOf(look)
  const { hip, waistBack, waistFront } = jointsOf(pose)
  const { frontFoot, backFoot, crouch } = pose
  const hemBack = { x: backFoot - 16, y: -9 }
  const hemFront = { x: frontFoot + 11, y: -13 }
  const seat = { x: mix(waistBack.x, hemBack.x, 0.4) - crouch * 0.25, y: hip.y * 0.55 }
  const knee = {
    x: mix(waistFront.x, hemFront.x, 0.7) + crouch * 0.7,
    y: hip.y * 0.62 - crouch * 0.5,
  }

  // Seams and folds are spaced across the cloth, 0 at the back to 1 at the front.
  const across = (from: Point, to: Point, share: number) => ({
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
  })
  const hemAt = (share: number, rise = 0) => {
    const point = across(hemBack, hemFront, share)
    return {
      x: point.x,
      y: point.y + 8 * Math.sin(Math.PI * share) + 1.6 * Math.sin(share * 19) - rise,
    }
  }
  const hemLine = (from: number, to: number, rise = 0) =>
    Array.from({ length: 21 }, (_, step) => at(hemAt(mix(from, to, step / 20), rise))).join(' ')
  const waist = (share: number) => at(across(waistBack, waistFront, share))
  const middle = (share: number) => at(across(seat, knee, share))
  const seam = (share: number) => `M${waist(share)}Q${middle(share)} ${at(hemAt(share))}`
  const gore = (from: number, to: number, top = to) =>
    `${seam(from)}L${hemLine(from, to)}Q${middle(to)} ${waist(top)}Z`
  // A place on a seam, from 0 at the waist to 1 at the hem.
  const spot = (share: number, down: number) => {
    const bend = across(seat, knee, share)
    const top = across(across(waistBack, waistFront, share), bend, down)
    return across(top, across(bend, hemAt(share), down), down)
  }
  const band = (down: number, wobble = 0) =>
    `M${range(11).map((step) => at(spot(0.01 + step * 0.061, down + (step % 2 ? wobble : -wobble))))}`

  return (
    <>
      <g fill={LEATHER}>
        <path d={BOOT} transform={`translate(${backFoot + 1} 0) scale(-.85 1)`} />
        <path d={BOOT} transform={`translate(${frontFoot} 0)`} />
      </g>
      <g stroke="none">
        <path d={gore(0, 1)} fill={dyes.robe} />
        <path d={gore(0, 0.19) + gore(0.36, 0.44, 0.36)} fill={dyes.shade} />
        <path d={gore(0.93, 1)} fill={dyes.light} />
        <path d={gore(0.64, 0.86, 0.76)} fill={dyes.lining} />
        <path d={gore(0.64, 0.7, 0.69)} fill="#3a1a2a38" />
      </g>
      {look.pattern === 'hoops' ? (
        <path
          d={band(0.36) + band(0.56) + band(0.76)}
          stroke={dyes.light}
          strokeWidth="6"
          strokeLinecap="butt"
        />
      ) : look.pattern === 'zigzag' ? (
        <path d={band(0.78, 0.035) + band(0.66, 0.035)} stroke={TRIM} strokeWidth="2" />
      ) : (
        SPOTS[look.pattern === 'patches' ? 'few' : 'many'].map(([share, down, size]) => (
          <Motif key={down} look={look} at={spot(share, down)} size={size} />
        ))
      )}
      <g stroke={TRIM} strokeLinecap="butt">
        <path
          d={`${seam(0.63)}M${waist(0.78)}Q${middle(0.87)} ${at(hemAt(0.87))}`}
          strokeWidth="2.4"
        />
        <path d={`M${hemLine(0.01, 0.63, 3)}M${hemLine(0.87, 1, 3)}`} strokeWidth="4" />
        <path d={`M${hemLine(0.03, 0.62, 9)}`} strokeWidth="1" />
      </g>
      <path d={gore(0, 1)} />
    </>
  )
}

export function Torso({ look, pose }: ClothProps) {
  const dyes = dyesOf(look)
  const body = 'M-17 2C-17-16-23-36-20-52Q0-64 18-52C24-36 18-16 16 2Z'
  return (
    <g transform={place(jointsOf(pose).hip, pose.lean)}>
      <g stroke="none">
        <path d={body} fill={dyes.robe} />
        <path d="M-17 2C-17-16-23-36-20-52L16-46 18-33Q4-26-9-31-11-14-9 2Z" fill={dyes.shade} />
        <path d="M0-54H15L10 0H4Z" fill={dyes.lining} />
      </g>
      <path d="M-1-50 3.5 0M15-50 10 0" stroke={TRIM} strokeWidth="2" />
      <path d={body} />
      <g strokeWidth="1.2">
        <path
          d="M-12 3V11M-18 9-6 9-9 14C0 20-3 28-12 28-21 28-24 20-15 14ZM-15 14H-9"
          fill="#8a5632"
        />
        <path d="M-18-5Q0-1 17.5-5V4Q0 8-18.5 4Z" fill={LEATHER} />
        <rect x="2" y="-5" width="11" height="12" rx="2.5" fill={TRIM} />
        <path d="M7.5-1.5v5" strokeWidth="2.4" />
      </g>
    </g>
  )
}

/** The short cape over the shoulders, which hides where the arms join. */
export function Mantle({ look, pose }: ClothProps) {
  const dyes = dyesOf(look)
  const cape =
    'M-10-63C-22-60-29-50-30-38Q-22-38-17-32-8-38 0-34L7-51 15-36Q21-41 27-41C26-52 20-60 11-63Z'
  return (
    <g transform={place(jointsOf(pose).hip, pose.lean)}>
      <path d="M-5-70H8V-56H-5Z" fill={dyes.skin} />
      <path d={cape} fill={dyes.robe} />
      <path d="M13-61Q22-56 24-45" stroke={dyes.light} strokeWidth="2.5" />
      <path
        d="M-28-40.5Q-21-40-16.5-35-8-40.5-1.5-37L7-54 16-39Q21-43 25-43"
        stroke={TRIM}
        strokeWidth="2"
      />
      <path
        d="M7-55Q-6-55-14-60L-18-73Q-4-68 7-59L15-67 15-59Z"
        fill={dyes.shade}
        strokeWidth="1.2"
      />
      <circle cx="7" cy="-54" r="3.8" fill={TRIM} strokeWidth="1.1" />
    </g>
  )
}
