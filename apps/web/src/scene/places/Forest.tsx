import { glint, scatter } from '../drawing/geometry.ts'
import { REACH } from '../hall/plan.ts'
import { Dusk, Glow, GROUND, SKY, spread } from './scenery.tsx'

const firs = (gap: number, seed: number, height: number) =>
  spread(gap, seed)
    .map(({ x, luck }) => {
      const tier = (height * (0.7 + luck * 0.6)) / 4
      return `M${x - 34} -40l20 ${-tier}h-11l17 ${-tier}h-9l12 ${-tier}h-6l11 ${-tier} 11 ${tier}h-6l12 ${tier}h-9l17 ${tier}h-11l20 ${tier}Z`
    })
    .join('')

const leaves = (gap: number, seed: number, foot: number) =>
  `M${-REACH} -900V${foot}${spread(gap, seed)
    .map(
      ({ x, luck }) =>
        `A${gap * 0.6} ${gap * 0.5} 0 0 0 ${x} ${foot - luck * 36 - Math.max(0, 110 - Math.abs(x) * 0.5)}`,
    )
    .join('')}V-900Z`

const OAKS = [-1180, -900, -660, -440, -235, 250, 470, 690, 930, 1200]

function Oak({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} -36) scale(${(x < 0 ? 1 : -1) * (0.85 + scatter(x) * 0.4)} 1)`}>
      <path
        d="M-52 2Q-24-10-24-60C-20-130-32-170-28-210Q-50-250-84-290L-70-300Q-40-270-18-246L-14-420H16L14-232Q50-250 84-310L96-300Q66-226 22-192C16-140 22-100 24-58Q26-10 56 2L22-2 8 6-10-2Z"
        fill="#2b2430"
        stroke="#110e1a"
        strokeWidth="1.5"
      />
      <path
        d="M14-190C8-140 14-100 16-58Q18-16 40-2 25-16 23-58C21-100 15-140 21-192Z"
        fill="#5a6488"
        opacity=".6"
      />
      <path
        d="M-10-20Q-6-70-12-110M2-90Q4-130-2-180M-16-150-18-200"
        fill="none"
        stroke="#171221"
        strokeWidth="2"
      />
      <path d="M-50 1Q-28-10-25-44-14-30-16-16-4-14-10-2Z" fill="#2f4a38" />
      <path d="M40 4V-6H44V4ZM56 6V0H59V6Z" fill="#d8cdb6" />
      <path d="M31-5Q42-22 53-5ZM51 0Q57-11 64 0Z" fill="#b5485a" />
    </g>
  )
}

/** A moonlit clearing among old oaks, with standing stones. */
export function Forest() {
  return (
    <>
      <defs>
        <linearGradient id="forest-night" gradientUnits="userSpaceOnUse" x2="0" y1="-380" y2="-50">
          <stop stopColor="#171d45" />
          <stop offset=".6" stopColor="#2b3f6a" />
          <stop offset="1" stopColor="#4d7088" />
        </linearGradient>
        <Glow id="forest-moon" colour="#dfe8ff" />
        <Glow id="forest-fly" colour="#e4f08a" />
      </defs>
      <path d={SKY} fill="url(#forest-night)" />
      <path
        d={spread(34, 5)
          .map(({ x, luck }) => glint(x, -170 - luck * 220, 1.2 + scatter(x) * 2))
          .join('')}
        fill="#dfe8ff"
        opacity=".7"
      />
      <circle cx="30" cy="-252" r="130" fill="url(#forest-moon)" />
      <circle cx="30" cy="-252" r="29" fill="#f4efd6" />
      <path
        d="M16-262a6 6 0 1 0 0-.1ZM32-240a4 4 0 1 0 0-.1ZM40-264a3 3 0 1 0 0-.1Z"
        fill="#d9d4bc"
      />
      <path d={firs(44, 1, 130)} fill="#2a4260" />
      <path d={firs(70, 2, 96)} fill="#1c3046" />
      <path d={GROUND} fill="#20342f" />
      <path
        d={spread(46, 3)
          .map(({ x, luck }) => `M${x - 36} -42a36 ${14 + luck * 20} 0 0 1 72 0Z`)
          .join('')}
        fill="#172a2c"
      />
      <ellipse cy="4" rx="640" ry="40" fill="#3a4034" />
      <Dusk />
      <g stroke="#110e1a" strokeWidth="1.5">
        <path
          d="M-128-40-124-112-104-122-92-108-88-40ZM-64-42-62-126H-38L-34-42ZM96-40 104-98 122-104 134-88 130-40Z"
          fill="#4a5068"
        />
        <path d="M-134-112-130-130-30-142-26-124Z" fill="#59607a" />
      </g>
      <path
        d="M-109-96v26m0-20 8 6-8 6M-49-108l-6 10 6 10 6-10ZM112-84l8 8-8 8"
        fill="none"
        stroke="#8fd0d0"
        strokeWidth="1.5"
        opacity=".7"
      />
      {OAKS.map((x) => (
        <Oak key={x} x={x} />
      ))}
      <path d={leaves(58, 7, -262)} fill="#17302e" />
      <path d={leaves(76, 8, -304)} fill="#0f2024" />
      <path
        d={spread(38, 9)
          .map(({ x, luck }) => `M${x} ${Math.round(luck * 80 - 36)}l-6-11 7 7 2-13 2 13 7-8-5 12Z`)
          .join('')}
        fill="#35523c"
      />
      <ellipse rx="420" ry="56" fill="url(#forest-moon)" opacity=".4" />
      {spread(84, 11).map(({ x, luck }) => (
        <g key={x} transform={`translate(${x} ${-60 - luck * 150})`}>
          <circle r="13" fill="url(#forest-fly)" />
          <circle r="1.6" fill="#f6ffc0" />
        </g>
      ))}
    </>
  )
}
