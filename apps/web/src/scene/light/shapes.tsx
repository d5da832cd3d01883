import { along, at, brush, glint, type Point, place, range, scatter } from '../drawing/geometry.ts'
import { CORE, Glow } from './Light.tsx'

const ORIGIN = { x: 0, y: 0 }

/** A ribbon of light along a curve, shedding sparks. */
export function Streak({ curve, width }: { curve: (share: number) => Point; width: number }) {
  const sparks = range(12).map((spark) => {
    const { x, y } = curve(0.12 + spark * 0.072)
    const side = spark % 2 ? 1 : -1
    return glint(x, y + side * (width * 0.6 + 3 + scatter(spark) * 15), 2 + scatter(spark + 9) * 4)
  })
  return (
    <>
      <path d={brush(curve, width * 2.6)} opacity=".13" />
      <path d={brush(curve, width * 1.7)} opacity=".25" />
      <path d={brush(curve, width) + sparks.join('')} />
      <path d={brush(curve, width * 0.42)} fill={CORE} />
    </>
  )
}

/** Where a blow lands. */
export function Burst({ size }: { size: number }) {
  const star = (reach: number) =>
    `M${range(18)
      .map((ray) => at(along(ORIGIN, ray * 20, reach * (ray % 2 ? 0.3 : 0.6 + scatter(ray) * 0.5))))
      .join(' ')}Z`
  const splinters = range(9).map((ray) => {
    const [near, far] = [0.95, 1.2 + scatter(ray) * 0.4].map((reach) =>
      at(along(ORIGIN, ray * 40 + 20, size * reach)),
    )
    return `M${near} ${far}`
  })
  return (
    <>
      <Glow radius={size * 2.4} />
      <path d={star(size)} />
      <path d={star(size * 0.6)} fill={CORE} />
      <path d={splinters.join('')} stroke="currentColor" strokeWidth="2" />
    </>
  )
}

const RUNES = ['M-3 4V-4L3 0-3 2', 'M0 4V-4M-3-3 0 0 3-3', 'M-3 4 0-4 3 4', 'M-3-4 3-1-3 1 3 4']

/** A disc of runes held up like a shield, seen nearly edge on. */
export function Ward({ radius }: { radius: number }) {
  return (
    <g transform={`scale(${(radius / 70) * 0.46} ${radius / 70})`}>
      <Glow radius={170} height={115} />
      <circle r="68" opacity=".22" />
      <g fill="none" stroke="currentColor" strokeWidth="2">
        <circle r="68" strokeWidth="6" />
        <circle r="48" />
        <path d={glint(0, 0, 48)} />
        <path d={glint(0, 0, 48)} transform="rotate(45)" />
        <g stroke={CORE}>
          <circle r="68" />
          {range(16).map((rune) => (
            <path
              key={rune}
              d={RUNES[rune % RUNES.length]}
              transform={place(along(ORIGIN, rune * 22.5, 57), rune * 22.5 + 90)}
              strokeWidth="1.6"
            />
          ))}
        </g>
      </g>
      <path
        d={brush((share) => along({ x: 22, y: 0 }, -68 + share * 136, 76), 12)}
        fill={CORE}
        opacity=".8"
      />
    </g>
  )
}

/** What is left of a spell that came to nothing. */
export function Smoke() {
  return (
    <g stroke="#3a3247" strokeWidth="1.4">
      <path d="M-4-4C-16-2-20-14-12-19-18-30-4-39 4-32 12-42 28-34 24-23 34-18 28-4 18-7 14 1 2 2-4-4Z" />
      <path d="M-12-19Q-6-22-3-17M24-23Q16-25 14-18 16-14 19-16M4-32Q6-28 4-25" fill="none" />
      <circle cx="14" cy="-48" r="5.5" />
      <circle cx="5" cy="-60" r="3.5" />
      <path
        d={glint(-6, 12, 4) + glint(8, 22, 3) + glint(-1, 34, 2)}
        fill="#ffb04a"
        stroke="none"
      />
    </g>
  )
}
