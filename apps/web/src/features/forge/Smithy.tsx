import styles from './Smithy.module.css'

const COURSES = [0, 1, 2, 3, 4, 5, 6, 7]
const ARCH = 'M330 190V105A70 70 0 0 1 470 105V190'
const SPARKS = [
  [372, 84],
  [424, 70],
  [398, 56],
  [446, 98],
  [356, 110],
]

/** The forge's hearth and anvil, between two racks. */
export const Smithy = () => (
  <svg
    className={styles.smithy}
    viewBox="0 0 800 220"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <radialGradient id="smithy-glow" cy="0.65" r="0.6">
      <stop stopColor="#ff9a5e" stopOpacity="0.5" />
      <stop offset="0.5" stopColor="#96300f" stopOpacity="0.2" />
      <stop offset="1" stopColor="#14111d" stopOpacity="0.7" />
    </radialGradient>
    <radialGradient id="smithy-fire" cy="0.9" r="0.9">
      <stop stopColor="#ffd98a" />
      <stop offset="0.45" stopColor="#c9501a" />
      <stop offset="1" stopColor="#2a0f10" />
    </radialGradient>
    <path d="M0 0H800V220H0Z" fill="#2b2336" />
    {COURSES.map((row) => (
      <g key={row} stroke="#191422" transform={`translate(${row % 2 ? -26 : 0} ${row * 24})`}>
        <path d="M0 0H830" strokeWidth="2" />
        <path d="M0 12H830" strokeWidth="24" strokeDasharray="2 50" />
      </g>
    ))}
    <path d="M0 190H800V220H0Z" fill="#1b1524" />
    <path d="M0 0H800V220H0Z" fill="url(#smithy-glow)" />

    <path d={ARCH} fill="none" stroke="#1b1420" strokeWidth="46" />
    <path d={ARCH} fill="none" stroke="#6b4c44" strokeWidth="42" strokeDasharray="22 2.4" />
    <path d={ARCH} fill="url(#smithy-fire)" />
    <g className={styles.flames}>
      <path
        d="M340 190C330 160 352 150 350 124 368 134 364 146 372 148 368 116 394 108 396 76 424 100 412 126 426 138 434 130 436 120 436 110 462 138 468 166 460 190Z"
        fill="#ff9a5e"
      />
      <path
        d="M362 190C356 168 372 164 372 152L386 162C386 140 398 132 400 112 416 134 408 152 420 160L434 146C442 162 444 176 438 190Z"
        fill="#ffe9b0"
      />
    </g>
    {SPARKS.map(([x, y]) => (
      <circle key={x} className={styles.spark} cx={x} cy={y} r="1.6" fill="#ffe9b0" />
    ))}
    <path d="M366 190H434L440 216H360Z" fill="#3b261d" stroke="#14111d" strokeWidth="2" />
    <path
      d="M326 150H456V162C430 164 418 168 418 176S428 184 432 192H368C372 184 384 184 384 176S378 168 368 167C350 166 334 160 326 150Z"
      fill="#17131f"
    />
    <path d="M327 150H456" stroke="#ffd98a" strokeWidth="1.5" />

    <g strokeLinecap="round" fill="none">
      <path d="M170 62H280M520 76H630M520 132H630" stroke="#553827" strokeWidth="8" />
      <path d="M192 62V128M226 62V140" stroke="#9a7048" strokeWidth="4" />
      <path d="M180 130H204M217 142H235" stroke="#8b8494" strokeWidth="13" strokeLinecap="butt" />
      <path
        d="M252 62 262 122Q268 134 259 144M264 62 254 122Q248 134 257 144"
        stroke="#8b8494"
        strokeWidth="3"
      />
      {['#86cbf5', '#ff9a5e', '#8fe3a6', '#d0a2ff'].map((glow, at) => (
        <g key={glow} transform={`translate(${538 + at * 25} ${at % 2 ? 6 : 0})`}>
          <path d="M0 58V126" stroke="#c2a06c" strokeWidth="3" />
          <path d="M0 124V148" stroke="#8d6b2c" strokeWidth="6" />
          <circle cy="50" r="11" fill={glow} opacity="0.18" />
          <path d="M0 41 5 51 0 60-5 51Z" fill={glow} />
        </g>
      ))}
    </g>
    <path d="M244 170H290L285 208H249Z" fill="#4a3024" stroke="#14111d" strokeWidth="2" />
    <path d="M246 180H288M248 198H286" stroke="#8d6b2c" strokeWidth="2.5" />
    <ellipse cx="267" cy="170" rx="23" ry="4" fill="#1b5583" stroke="#8d6b2c" />
  </svg>
)
