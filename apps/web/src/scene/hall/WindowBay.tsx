import { glint, range, scatter } from '../drawing/geometry.ts'
import { arch } from './plan.ts'

const TOWERS =
  'M-80-96V-128H-72V-150L-64-172-56-150V-122H-44V-134H-38V-129H-33V-134H-27V-114L-12-124 4-114V-138H1L12-168 23-138H20V-120H36V-146H33L44-186 55-146H52V-124L66-132 80-120V-96Z'

/** A traceried window on the night. The middle one has the moon and the academy's cat. */
export function WindowBay({ seed, middle }: { seed: number; middle: boolean }) {
  const stars = range(22).map((star) =>
    glint(
      scatter(seed + star) * 140 - 70,
      -165 - scatter(seed + star * 3.3) * 105,
      1.2 + scatter(star) * 2.4,
    ),
  )
  return (
    <>
      <path d={arch(96, -88, -212)} fill="#3a3049" stroke="#171221" strokeWidth="2" />
      <path d={arch(88, -88, -212)} fill="#241e35" />
      <path d={arch(80, -96, -212)} fill="url(#hall-night)" />
      <path d={stars.join('')} fill="#dfe8ff" opacity=".75" />
      {middle && (
        <>
          <circle cx="0" cy="-266" r="70" fill="url(#hall-moonlight)" />
          <path d="M4-285a19 19 0 1 0 14 27 16 16 0 0 1-14-27Z" fill="#f4efd6" />
        </>
      )}
      <path
        d="M-80-176Q-62-188-46-180-30-186-14-174-50-170-80-172ZM80-204Q60-216 46-208 28-212 14-200 50-196 80-198Z"
        fill="#7686b8"
        opacity=".3"
      />
      <g transform={middle ? undefined : 'scale(-1 1)'}>
        <path d={TOWERS} fill="#1b2043" />
        <path d="M-66-146h3v6h-3ZM10-134h3v6h-3ZM42-142h3v6h-3ZM42-126h3v5h-3Z" fill="#f0bf68" />
      </g>
      <g fill="none" stroke="#1d182c">
        <path d="M-80-140H80M-80-184H80" strokeWidth="1.2" opacity=".7" />
        {[-53.3, 0, 53.3].map((x) => (
          <path
            key={x}
            d={arch(26.7, -96, x ? -212 : -196)}
            transform={`translate(${x})`}
            strokeWidth="4"
          />
        ))}
        <circle cy="-266" r="31" strokeWidth="4" />
        <path d="M0-297V-324M-29-276-54-286M29-276 54-286" strokeWidth="3" />
        <path d={arch(80, -96, -212)} strokeWidth="4" />
      </g>
      <path
        d="M-102-96H102V-89L97-83H-97L-102-89Z"
        fill="#473b54"
        stroke="#171221"
        strokeWidth="1.5"
      />
      <path d="M-100-94.5H100" stroke="#8790b8" opacity=".6" />
      {middle && (
        <g transform="translate(-50 -96)">
          <path
            d="M-10 0C-15-10-9-19-4-22-7-26-6-30-6-36L-1-32H4L9-36C9-30 11-26 7-22 10-15 9-8 9 0Z"
            fill="#0e0b17"
          />
          <path
            d="M-8-2C-20 0-12 14-16 20-18 24-23 22-22 18"
            fill="none"
            stroke="#0e0b17"
            strokeWidth="3.5"
            strokeLinecap="round"
          />
          <path d="M-3-28h3v1.6h-3ZM3.5-28h3v1.6h-3Z" fill="#e9d36c" />
        </g>
      )}
    </>
  )
}
