import { memo } from 'react'
import { range, scatter } from '../drawing/geometry.ts'
import { BookBay } from './BookBay.tsx'
import { Floor } from './Floor.tsx'
import { Candle, Pillar } from './Pillar.tsx'
import { BAY, REACH, WALL_FOOT } from './plan.ts'
import { WindowBay } from './WindowBay.tsx'

const BAYS = range(9).map((bay) => bay - 4)

const MASONRY = range(30)
  .map((course) => {
    const y = WALL_FOOT - course * 26
    const joints = range(50).map((stone) => `M${stone * 56 - REACH + (course % 2) * 28} ${y}v-26`)
    return `M${-REACH} ${y}H${REACH}${joints.join('')}`
  })
  .join('')

function Lighting() {
  return (
    <defs>
      <radialGradient id="hall-candlelight">
        <stop stopColor="#ffc873" stopOpacity=".55" />
        <stop offset=".35" stopColor="#f5984a" stopOpacity=".2" />
        <stop offset="1" stopColor="#e0763a" stopOpacity="0" />
      </radialGradient>
      <radialGradient id="hall-moonlight">
        <stop stopColor="#dfe8ff" stopOpacity=".45" />
        <stop offset="1" stopColor="#9db4f0" stopOpacity="0" />
      </radialGradient>
      <linearGradient id="hall-night" x2="0" y2="1">
        <stop stopColor="#171d45" />
        <stop offset=".6" stopColor="#27356a" />
        <stop offset="1" stopColor="#4a5590" />
      </linearGradient>
      <linearGradient id="hall-beam" x2="0" y2="1">
        <stop stopColor="#a9bdf5" stopOpacity="0" />
        <stop offset=".75" stopColor="#a9bdf5" stopOpacity=".07" />
        <stop offset="1" stopColor="#a9bdf5" stopOpacity="0" />
      </linearGradient>
      <linearGradient id="hall-shaft">
        <stop stopColor="#352b44" />
        <stop offset=".45" stopColor="#52445c" />
        <stop offset="1" stopColor="#2b233a" />
      </linearGradient>
      <linearGradient id="hall-floor" x2="0" y2="1">
        <stop stopColor="#0e0a16" stopOpacity=".6" />
        <stop offset=".12" stopColor="#0e0a16" stopOpacity="0" />
        <stop offset=".55" stopColor="#0e0a16" stopOpacity=".9" />
      </linearGradient>
    </defs>
  )
}

/** The academy's duelling hall: windows and bookcases by turns, under floating candles. */
export const Hall = memo(function Hall() {
  return (
    <>
      <Lighting />
      <path d={`M${-REACH} -900H${REACH}V0H${-REACH}Z`} fill="#282136" />
      <path d={MASONRY} stroke="#1c1729" strokeWidth="1.5" />
      <Floor />
      {BAYS.map((bay) => (
        <g key={bay} transform={`translate(${bay * BAY})`}>
          {bay % 2 ? <BookBay seed={bay} /> : <WindowBay seed={bay * 40} middle={bay === 0} />}
        </g>
      ))}
      {[-5, ...BAYS].map((bay) => (
        <g key={bay} transform={`translate(${(bay + 0.5) * BAY})`}>
          <Pillar banner={bay < 0 ? '#561c34' : '#1b453f'} />
        </g>
      ))}
      {range(26).map((candle) => {
        const x = (candle - 12.5) * 62 + scatter(candle) * 24
        const y = -300 - (candle % 2) * 62 - scatter(candle + 50) * 60
        return Math.abs(x) > 50 && <Candle key={candle} x={x} y={y} height={14 + scatter(x) * 12} />
      })}
    </>
  )
})
