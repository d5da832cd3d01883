import { STROKES, type Stroke } from '@wandplay/rules/wizardly'
import { glint } from '../../../scene/drawing/geometry.ts'
import { CORE, Glow, Light } from '../../../scene/light/Light.tsx'
import styles from './Stage.module.css'

const CONSTELLATIONS: Record<Stroke, { body: string; lines: string; stars: [number, number][] }> = {
  scorpion: {
    body: 'M-24 12Q-8 0 14 6 26 10 24 16 16 24-4 22-18 20-24 12ZM-2-34Q10-38 14-22 6-28-3-26ZM40-4Q44-20 60-16L49-9 62-6Q52 4 40-4ZM44 24Q52 12 66 20L54 23 64 30Q50 34 44 24Z',
    lines:
      'M-24 12C-48 6-48-36-18-36Q-8-36-2-30M20 9 30-2 40-4M22 18 34 25 44 24M-14 19-22 27-24 35M-5 22-10 30-10 37M5 22 4 30 7 37M13 21 17 29 23 34M-12 6Q-16 14-12 20M-1 4Q-5 13-1 22M10 5Q7 13 10 21',
    stars: [
      [-36, 2],
      [-41, -14],
      [-33, -30],
      [-18, -36],
      [14, -22],
      [30, -2],
      [34, 25],
    ],
  },
  'pixie-kiss': {
    body: 'M-3-2C-14-34-42-42-54-34-52-12-30 0-3-2ZM3-2C14-34 42-42 54-34 52-12 30 0 3-2ZM-3 2C-26 2-38 16-36 30-20 30-8 18-3 2ZM3 2C26 2 38 16 36 30 20 30 8 18 3 2ZM0-22a5 5 0 1 0 .1 0ZM0-11 7 16H-7Z',
    lines: 'M-8-6Q-24-24-44-29M8-6Q24-24 44-29M-8 7-28 23M8 7 28 23M-2 16-3 34M2 16 7 25 3 32',
    stars: [
      [-54, -34],
      [54, -34],
      [-36, 30],
      [36, 30],
      [0, -34],
      [-58, 2],
      [58, 2],
    ],
  },
}

/** A finished master stroke hangs over the hall as a constellation. */
export function Flourish({ stroke, x }: { stroke: Stroke; x: number }) {
  const { body, lines, stars } = CONSTELLATIONS[stroke]
  return (
    <Light hue="gold" at={{ x, y: -250 }}>
      <circle r="52" fill="#14111d" opacity=".8" />
      <Glow radius={110} />
      <g stroke="currentColor" strokeWidth="2">
        <path d={body} fillOpacity=".45" />
        <path d={lines} fill="none" />
      </g>
      <path d={stars.map(([starX, starY]) => glint(starX, starY, 8)).join('')} fill={CORE} />
      <text className={styles.title} y="66">
        {STROKES[stroke].title}
      </text>
    </Light>
  )
}
