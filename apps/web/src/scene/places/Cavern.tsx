import { glint, range, scatter } from '../drawing/geometry.ts'
import { REACH } from '../hall/plan.ts'
import { Dusk, Glow, GROUND, SKY, spread } from './scenery.tsx'

/** Path data for a row of dripstones, which hang if `length` is positive, and the rock behind them. */
const dripstones = (gap: number, seed: number, root: number, length: number) =>
  `M${-REACH} ${length > 0 ? -900 : -40}V${root}${spread(gap, seed)
    .map(({ x, luck }) => {
      const tip = root + length * (0.2 + luck ** 2) * Math.min(1, 0.4 + Math.abs(x) / 300)
      return `L${x - gap * 0.4} ${root}Q${x - 6} ${root + (tip - root) * 0.3} ${x} ${tip}Q${x + 6} ${root + (tip - root) * 0.3} ${x + gap * 0.4} ${root}`
    })
    .join('')}V${length > 0 ? -900 : -40}Z`

const COLUMNS = [-1150, -830, -540, -270, 290, 570, 860, 1170]

function Crystals({ x, violet }: { x: number; violet: boolean }) {
  const [face, facet] = violet ? ['#7a56b8', '#c9a6ff'] : ['#2f93a4', '#a5eef0']
  return (
    <g transform={`translate(${x} -36) scale(${0.8 + scatter(x) * 0.5})`}>
      <circle cy="-30" r="120" fill={`url(#cavern-${violet ? 'violet' : 'blue'})`} />
      {[-42, 36, -16, 8].map((turn, nth) => (
        <g
          key={turn}
          transform={`translate(${turn / 4}) rotate(${turn}) scale(${0.55 + nth * 0.15})`}
        >
          <path d="M-7 2-10-52 0-68 10-52 7 2Z" fill={face} stroke="#171221" strokeWidth="1.5" />
          <path d="M1 0V-64L8-51 5 0Z" fill={facet} />
        </g>
      ))}
      <path d="M-30 6-20-6-4-2 12-7 30 6Z" fill="#2a2230" stroke="#171221" strokeWidth="1.5" />
    </g>
  )
}

/** A cave lit by its crystals, with a lake at the back and somebody's hoard. */
export function Cavern() {
  return (
    <>
      <defs>
        <Glow id="cavern-blue" colour="#6fdbe6" />
        <Glow id="cavern-violet" colour="#b088f5" />
        <Glow id="cavern-gold" colour="#ffc873" />
      </defs>
      <path d={SKY} fill="#1d1a30" />
      <ellipse cy="-110" rx="520" ry="250" fill="url(#cavern-blue)" opacity=".75" />
      <path d={dripstones(46, 1, -250, 120) + dripstones(58, 2, -84, -100)} fill="#262842" />
      <path d={`M${-REACH} -78H${REACH}V-40H${-REACH}Z`} fill="#24506a" />
      <path
        d={spread(40, 3)
          .map(
            ({ x, luck }) =>
              `M${x} ${Math.round(-74 + luck * 24)}h${Math.round(12 + scatter(x) * 26)}`,
          )
          .join('')}
        stroke="#8fdbe6"
        opacity=".45"
      />
      <path d={dripstones(74, 4, -286, 130)} fill="#332a3e" stroke="#171221" strokeWidth="1.5" />
      <path d={dripstones(110, 5, -350, 110)} fill="#221b2c" />
      <path d={GROUND} fill="#382d3a" />
      <path d={dripstones(90, 6, -48, -44)} fill="#332a3e" />
      <path
        d={spread(70, 7)
          .map(({ x, luck }) => `M${x} ${Math.round(luck * 84 - 30)}l22-3 14 5 24-2m-24 2-8 7`)
          .join('')}
        fill="none"
        stroke="#221b2c"
        strokeWidth="1.5"
      />
      <Dusk />
      {COLUMNS.map((x) => (
        <g
          key={x}
          transform={`translate(${x} -36) scale(${(x < 0 ? 1 : -1) * (0.8 + scatter(x) * 0.5)} 1)`}
        >
          <path
            d="M-62 0-40-24-34-70-20-96-14-160-26-214-44-250-52-310-90-420H84L54-320 40-256 22-220 12-164 22-104 36-74 42-26 66 0Z"
            fill="#3d3146"
            stroke="#171221"
            strokeWidth="1.5"
          />
          <path
            d="M-62 0-40-24-34-70-20-96-14-160-26-214-44-250-52-310-90-420H-30L-16-250-2-166-8-80-18 0Z"
            fill="#2a2234"
          />
          <path
            d="M36-254 18-218 9-164 19-102 32-72"
            fill="none"
            stroke="#6a8fa4"
            strokeWidth="2.5"
            opacity=".6"
          />
          <path
            d="M-32-70Q0-60 34-72M-40-248Q0-238 38-254M-18-110 16-114"
            fill="none"
            stroke="#171221"
            opacity=".6"
          />
        </g>
      ))}
      {COLUMNS.map((x, nth) => (
        <Crystals key={x} x={x + (x < 0 ? 78 : -72)} violet={nth % 2 === 0} />
      ))}
      <g transform="translate(0 -38)" stroke="#171221" strokeWidth="1.5">
        <circle cy="-14" r="110" fill="url(#cavern-gold)" stroke="none" />
        <path d="M6-20V-44Q6-58 30-58T54-44V-14Z" fill="#5d3524" />
        <path d="M6-42H54M16-56V-18M44-56V-14M30-45v9" stroke="#b38d45" strokeWidth="3" />
        <path d="M-84 2Q-52-6-36-26-18-42 4-24 30-20 50-14 64-2 88 2Z" fill="#b98a2e" />
        <path
          d={range(22)
            .map(
              (coin) =>
                `M${Math.round(scatter(coin) * 90 - 48)} ${Math.round(-2 - scatter(coin + 40) * 17)}h5`,
            )
            .join('')}
          stroke="#f0cf7a"
          strokeWidth="2"
        />
        <path d={glint(-22, -36, 8) + glint(40, -14, 5)} fill="#fff3cf" stroke="none" />
      </g>
      <ellipse rx="460" ry="56" fill="url(#cavern-blue)" opacity=".35" />
    </>
  )
}
