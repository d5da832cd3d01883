import type { Action, Turn } from '@wandplay/rules/devices'
import { LineGlyph } from '../../skirmish/LineGlyph.tsx'

export const HOLY = '#f6dc9a'
const STEEL = '#d5dae3'
const MOON = '#86d3ea'
const QUIET = '#bdb09d'

export type GlyphName = Action | NonNullable<Turn['magic']>['effect'] | 'blast'

/** Each is strokes in a box of 24. */
export const GLYPHS: Record<GlyphName, { colour: string; path: string }> = {
  attack: { colour: STEEL, path: 'M21 3v4L10 17l-3-3L17 3ZM4 12l8 8M8 16l-5 5' },
  smash: { colour: '#ffb37a', path: 'M12 2v12M8 5h8M10 14l2 4 2-4M3 21h18M7 18l-3-4M17 18l3-4' },
  cast: { colour: '#c9a6ff', path: 'M3 21 13 11M17 2q0 5 5 5-5 0-5 5 0-5-5-5 5 0 5-5Z' },
  damage: {
    colour: '#c9a6ff',
    path: 'M16 2q0 6 6 6-6 0-6 6 0-6-6-6 6 0 6-6ZM2 22l9-9M2 15l4-4M9 22l4-4',
  },
  blast: { colour: '#ff9a5e', path: 'm12 2 2 6 6-3-3 6 5 3-6 1 1 6-5-4-5 4 1-6-6-2 5-3-3-6 6 3Z' },
  heal: { colour: '#a9d68c', path: 'M5 3h14q0 10-7 10T5 3ZM12 13v8M7 21h10' },
  hold: {
    colour: '#7fe0c3',
    path: 'M10 14a4 4 0 0 1 0-5l4-5a4 4 0 0 1 6 6l-2 2M14 10a4 4 0 0 1 0 5l-4 5a4 4 0 0 1-6-6l2-2',
  },
  spellcheck: { colour: '#efa8d8', path: 'M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4M12 15v3' },
  deflect: { colour: MOON, path: 'M7 2Q1 12 7 22M22 20 9 12l12-8M16 3.5 21 4l-2 5' },
  shield: { colour: MOON, path: 'M12 2l8 3v7q0 7-8 10-8-3-8-10V5ZM12 7v9M8 11h8' },
  tower: { colour: HOLY, path: 'M6 22l1-12-2-2V3h3v2h2.5V3h3v2H16V3h3v5l-2 2 1 12ZM12 22v-5' },
  supremacy: {
    colour: HOLY,
    path: 'M12 8a4 4 0 1 0 .01 0M12 1v4M12 19v4M1 12h4M19 12h4M4 4l3 3M17 17l3 3M20 4l-3 3M7 17l-3 3',
  },
  draw: { colour: STEEL, path: 'M12 16V3M7 8l5-5 5 5M4 15v6h16v-6' },
  advance: { colour: QUIET, path: 'm5 5 7 7-7 7M13 5l7 7-7 7' },
  retreat: { colour: QUIET, path: 'm19 5-7 7 7 7M11 5l-7 7 7 7' },
  improvise: { colour: HOLY, path: 'M3 21Q8 4 21 3q-2 13-14 13M8 12h7' },
  wait: { colour: QUIET, path: 'M6 3h12L6 21h12Z' },
}

export const glyphOf = ({ effect, wide }: Omit<NonNullable<Turn['magic']>, 'breath'>): GlyphName =>
  wide && effect === 'damage' ? 'blast' : effect

export const Glyph = ({ name }: { name: GlyphName }) => <LineGlyph path={GLYPHS[name].path} />
