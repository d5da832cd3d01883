import type { Affinity } from '@wandplay/rules/incantation'

interface Material {
  /** The shaft's colour, dark enough for pale engraving. */
  body: string
  /** Its light, for a dark ground. */
  glow: string
  /** A line drawing in a box from -10 to 10, so that colour is never the only sign. */
  sigil: string
}

export const MATERIALS: Record<Affinity, Material> = {
  air: {
    body: '#47707a',
    glow: '#c9f1f2',
    sigil: 'M-8-2H3a3 3 0 1 0-3-3M-8 2H5a3 3 0 1 1-3 3M-6 6h3',
  },
  earth: { body: '#66492a', glow: '#dfb679', sigil: 'M-8 6-3-6 1 2 4-2 8 6Z' },
  electricity: { body: '#7d6310', glow: '#ffe768', sigil: 'M2-8-5 1H0L-2 8 5-1H0Z' },
  fire: {
    body: '#96300f',
    glow: '#ff9a5e',
    sigil: 'M0-8C2-3 6-2 6 2A6 6 0 0 1-6 2C-6 0-5-1-4-3L-2 0C-1-3-2-5 0-8Z',
  },
  water: {
    body: '#1b5583',
    glow: '#86cbf5',
    sigil: 'M-8-3q4-5 8 0t8 0M-8 4q4-5 8 0t8 0',
  },
  athletics: { body: '#566b1c', glow: '#cfe87a', sigil: 'M-6 0 0-6 6 0M-6 7 0 1 6 7' },
  blaspheme: {
    body: '#552a78',
    glow: '#d0a2ff',
    sigil: 'M0 8-4.7-6.5 7.6 2.5H-7.6L4.7-6.5Z',
  },
  blood: {
    body: '#7a1428',
    glow: '#ff8593',
    sigil: 'M0-8C2-3 5.5-1 5.5 2.5A5.5 5.5 0 0 1-5.5 2.5C-5.5-1-2-3 0-8Z',
  },
  demand: {
    body: '#792a62',
    glow: '#ffa1dd',
    sigil: 'M-6 5-8-5-3 0 0-7 3 0 8-5 6 5Z',
  },
  obedience: {
    body: '#22603a',
    glow: '#8fe3a6',
    sigil: 'M-5 5C-7-3-1-7 6-6 7 1 3 7-5 5ZM-7 7 2-2',
  },
  revelation: {
    body: '#146662',
    glow: '#7cebd9',
    sigil: 'M-9 0Q0-10 9 0 0 10-9 0ZM-2 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  },
  theft: {
    body: '#383a70',
    glow: '#aab0ff',
    sigil: 'M-8 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0M-2 0H8V4M4 0V3',
  },
  truth: {
    body: '#756a4c',
    glow: '#fff6d6',
    sigil: 'M0-8V7M-4 7H4M-8 1-5-5H5L8 1H2L5-5M-5-5-2 1H-8',
  },
  web: {
    body: '#54535f',
    glow: '#d9d8e6',
    sigil: 'M0-8V8M-7-4 7 4M7-4-7 4M0-5 4.4-2.5V2.5L0 5-4.4 2.5V-2.5Z',
  },
}
