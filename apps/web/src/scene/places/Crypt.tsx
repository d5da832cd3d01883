import { glint, range } from '../drawing/geometry.ts'
import { BAY, REACH, WALL_FOOT } from '../hall/plan.ts'
import { Dusk, Glow, GROUND, SKY, spread } from './scenery.tsx'

const BAYS = range(11).map((bay) => bay - 5)
const LINE = '#121419'

const vault = (half: number, foot = WALL_FOOT) =>
  `M${-half} ${foot}V-190a${half} ${half} 0 0 1 ${2 * half} 0V${foot}Z`

const MASONRY = range(24)
  .map((course) => {
    const y = WALL_FOOT - course * 34
    return `M${-REACH} ${y}H${REACH}${spread(78, course)
      .map(({ x }) => `M${x} ${y}v-34`)
      .join('')}`
  })
  .join('')

const FLAGS =
  [-32, -12, 16, 56, 110].map((y) => `M${-REACH} ${y}H${REACH}`).join('') +
  range(41)
    .map((joint) => `M${(joint - 20) * 70} ${WALL_FOOT}L${(joint - 20) * 230} 240`)
    .join('')

const Skull = ({ x, y }: { x: number; y: number }) => (
  <g transform={`translate(${x} ${y})`}>
    <path d="M-5 0V-4C-12-8-9-19 0-19S12-8 5-4V0Z" fill="#9c9884" />
    <path d="M-6-11h4.5v4H-6ZM1.5-11H6v4H1.5ZM0-7l1.5 3h-3Z" fill={LINE} />
  </g>
)

const Ossuary = () => (
  <>
    <path d={vault(78)} fill="#171b21" />
    {[-206, -160].map((y, shelf) => (
      <g key={y}>
        {range(4 + shelf * 2).map((nth) => (
          <Skull key={nth} x={(nth - 1.5 - shelf) * 24} y={y} />
        ))}
        <path d={`M-77 ${y}H77v9H-77Z`} fill="#3a4248" stroke={LINE} />
      </g>
    ))}
    <g stroke={LINE} strokeWidth="1.5">
      <path
        d="M-62-98Q-66-116-52-116-44-116-42-108L-20-113-14-124-8-113 44-106 52-120 58-98Z"
        fill="#667072"
      />
      <path d="M-66-40V-90H66V-40Z" fill="#414a50" />
      <path d="M-73-88V-99H73V-88ZM-72-36V-45H72V-36Z" fill="#525c60" />
      <path
        d={range(5)
          .map((panel) => `M${panel * 24 - 56} -51v-22a8 8 0 0 1 16 0v22Z`)
          .join('')}
        fill="#2b3238"
      />
    </g>
  </>
)

const Stair = ({ barred }: { barred: boolean }) => (
  <>
    <path d={vault(78)} fill="#0d1015" />
    <ellipse cy="-150" rx="78" ry="110" fill="url(#crypt-fire)" opacity=".7" />
    {range(6).map((step) => (
      <path
        key={step}
        d={`M${step * 7 - 77} ${WALL_FOOT - step * 13}v-11H${77 - step * 7}v11Z`}
        fill="#465256"
        opacity={1 - step * 0.15}
      />
    ))}
    {barred && (
      <path
        d="M-60-46V-240M-36-46V-258M-12-46V-266M12-46V-266M36-46V-258M60-46V-240M-78-100H78M-78-190H78"
        stroke="#2c2628"
        strokeWidth="4"
      />
    )}
  </>
)

const Pier = () => (
  <>
    <g stroke={LINE} strokeWidth="1.5">
      <path d="M-20-46V-190H20V-46Z" fill="#3d464c" />
      <path d="M-20-46V-190H-8V-46Z" fill="#2b3238" />
      <path d="M-28-36V-56H28V-36ZM-22-182-30-198V-206H30V-198L22-182Z" fill="#4b555a" />
    </g>
    <circle cy="-146" r="120" fill="url(#crypt-fire)" opacity=".75" />
    <path
      d="M0-172C4-160 14-154 11-142Q8-132 0-132T-11-142C-12-150-7-152-6-160L-3-154Z"
      fill="#5fd6a4"
    />
    <path d="M0-154C6-144 6-134 0-134S-6-144 0-154Z" fill="#e6fff0" />
    <path d="M-15-135H15Q12-122 2-121V-106H-2V-121Q-12-122-15-135Z" fill="#231d22" />
  </>
)

/** Round vaults over tombs and shelves of skulls, by a green fire. */
export function Crypt() {
  return (
    <>
      <defs>
        <Glow id="crypt-fire" colour="#6fe0b0" />
      </defs>
      <path d={SKY} fill="#262b33" />
      <path d={MASONRY} stroke="#191d24" strokeWidth="1.5" />
      <path d={GROUND} fill="#30363c" />
      <path d={FLAGS} stroke="#1b1f26" strokeWidth="1.5" />
      <Dusk />
      {BAYS.map((bay) => (
        <g key={bay} transform={`translate(${bay * BAY})`}>
          <path d={vault(100)} fill="#3a4248" stroke={LINE} strokeWidth="2" />
          <path
            d="M-89-190a89 89 0 0 1 178 0"
            fill="none"
            stroke={LINE}
            strokeWidth="22"
            strokeDasharray="1.5 24"
          />
          {bay % 2 ? <Ossuary /> : <Stair barred={bay !== 0} />}
          <path d="M-14-296H14L10-264H-10Z" fill="#525c60" stroke={LINE} strokeWidth="1.5" />
          <path d={glint(0, -281, 9)} fill={LINE} />
          <path
            d="M-78-196-30-262M-78-196-52-206-46-254M-66-232-52-206-36-226-46-254M-58-222-44-238"
            fill="none"
            stroke="#b9c4c4"
            strokeWidth=".8"
            opacity=".3"
          />
        </g>
      ))}
      {BAYS.map((bay) => (
        <g key={bay} transform={`translate(${(bay + 0.5) * BAY})`}>
          <Pier />
        </g>
      ))}
      {spread(260, 4).map(({ x, luck }) => (
        <ellipse
          key={x}
          cx={x}
          cy={luck * 30 - 36}
          rx="240"
          ry="26"
          fill="url(#crypt-fire)"
          opacity=".35"
        />
      ))}
    </>
  )
}
