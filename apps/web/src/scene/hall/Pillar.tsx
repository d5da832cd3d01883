import { glint } from '../drawing/geometry.ts'
import { WALL_FOOT } from './plan.ts'

export function Candle({ x, y, height = 20 }: { x: number; y: number; height?: number }) {
  return (
    <g transform={`translate(${x} ${y - height})`}>
      <circle cy="-7" r="34" fill="url(#hall-candlelight)" />
      <path d={`M-2.8 0H2.8V${height}q-2.8 2-5.6 0Z`} fill="#e4cd9f" />
      <path d="M-3.4 0H3.4V5q-1.2 2-2 0V3H-1V8q-1.4 2-2.4 0Z" fill="#fff1cd" />
      <path d="M0-15C2-10 4.5-7 3.5-4 2.5-.5-2.5-.5-3.5-4-4.5-8-1-10 0-15Z" fill="#ffb04a" />
      <path d="M0-9C3-4 2-2 0-2-2-2-3-4 0-9Z" fill="#fffbe6" />
    </g>
  )
}

/** A clustered stone pillar with a brass sconce, and a banner hung above its capital. */
export function Pillar({ banner }: { banner: string }) {
  return (
    <>
      <g stroke="#171221" strokeWidth="1.5">
        <path d={`M-19 ${WALL_FOOT}V-900H19V${WALL_FOOT}Z`} fill="#2e263d" />
        <path d={`M-10 ${WALL_FOOT}V-900H10V${WALL_FOOT}Z`} fill="url(#hall-shaft)" />
        <path
          d="M-25-38V-58H25V-38ZM-25-58-20-68H20L25-58ZM-20-236-26-250V-256H26V-250L20-236ZM-21-236H21V-231H-21Z"
          fill="#43374e"
        />
      </g>
      <path d="M-23-420H23V-300L0-280-23-300Z" fill={banner} stroke="#171221" strokeWidth="1.5" />
      <g fill="none" stroke="#a58443">
        <path d="M-18-420V-302L0-287 18-302V-420" />
        <path d="M-29-420H29" strokeWidth="4" strokeLinecap="round" />
        <path d="M-10-312 10-340M10-312-10-340" strokeWidth="2" strokeLinecap="round" />
      </g>
      <path d={glint(0, -352, 10)} fill="#a58443" />
      <circle cy="-200" r="125" fill="url(#hall-candlelight)" opacity=".55" />
      <path
        d="M0-160V-190M-14-184C-14-168 0-176 0-164 0-176 14-168 14-184M-19-184h10M9-184h10M-5-190H5"
        fill="none"
        stroke="#b08a42"
        strokeWidth="2.2"
        strokeLinecap="round"
      />
      <Candle x={-14} y={-186} height={12} />
      <Candle x={14} y={-186} height={14} />
      <Candle x={0} y={-192} height={18} />
    </>
  )
}
