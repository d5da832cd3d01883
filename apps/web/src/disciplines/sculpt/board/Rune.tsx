import type { Tag, Trick } from '@wandplay/rules/sculpt'
import { LineGlyph } from '../../skirmish/LineGlyph.tsx'

export const ARCANE = '#c9a6ff'

type RuneName = Tag | Trick | 'damage' | 'power'

/** Each is strokes in a box of 24. */
export const RUNES: Record<RuneName, { colour: string; path: string }> = {
  damage: { colour: ARCANE, path: 'M12 2q0 10 10 10-10 0-10 10 0-10-10-10 10 0 10-10Z' },
  power: { colour: ARCANE, path: 'M12 5v14M5 12h14' },
  range: { colour: '#a9d68c', path: 'M2 19Q10 0 21 15M21 9v6h-6M2 22h4M17 22h5' },
  fire: { colour: '#ff9a5e', path: 'M12 2c1 6 7 8 7 13a7 7 0 0 1-14 0q0-3 3-6 0 3 2 4 3-5 2-11Z' },
  ice: { colour: '#9fe0f2', path: 'M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 3l3 3 3-3M9 21l3-3 3 3' },
  lightning: { colour: '#f8e36e', path: 'M14 2 5 14h6l-1 8 9-12h-6Z' },
  stun: { colour: '#f6dc9a', path: 'M4 11c-4 5 4 8 11 6s9-7 3-8M10 2v8M6 6h8M17 2v4M15 4h4' },
  befuddle: { colour: '#efa8d8', path: 'M12 12a2 2 0 1 1 3 2 5 5 0 1 1 3-7 9 9 0 1 1-11-3' },
  subtlety: {
    colour: '#b9b3d6',
    path: 'M2 9q10 11 20 0M5 13l-2 3M9.5 15l-1 4M14.5 15l1 4M19 13l2 3',
  },
  force: { colour: '#8fb4ff', path: 'M3 8q3 4 0 8M9 5q5 7 0 14M15 2q9 10 0 20' },
  piercing: { colour: '#d5dae3', path: 'M2 12h20M17 7l5 5-5 5M9 3q3 2 3 6M9 21q3-2 3-6' },
  blast: { colour: '#ff9d94', path: 'm12 2 2 6 6-3-3 6 5 3-6 1 1 6-5-4-5 4 1-6-6-2 5-3-3-6 6 3Z' },
  fast: { colour: '#7fe0c3', path: 'm8 5 7 7-7 7M15 5l7 7-7 7M2 9h4M1 15h5' },
  trip: { colour: '#a9d68c', path: 'M2 21h20M5 17Q7 3 18 12M18 6v6h-6' },
  disarm: { colour: '#ff9a5e', path: 'M9 15 21 3M9 10l5 5M2 14q0 8 8 8M6 18l-1 1' },
  freeze: { colour: '#9fe0f2', path: 'M2 21h20M4 21l2-10 3 5 3-13 3 13 3-6 2 11' },
  shove: { colour: '#8fb4ff', path: 'M2 12h14M11 7l5 5-5 5M20 3q3 9 0 18' },
}

export const Rune = ({ name }: { name: RuneName }) => (
  <LineGlyph path={RUNES[name].path} style={{ verticalAlign: 'middle' }} />
)
