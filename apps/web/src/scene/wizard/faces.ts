import type { Look } from '@wandplay/rules/look'

export type Mood = 'calm' | 'fierce' | 'hurt' | 'startled' | 'glad' | 'spent'

/** An eye is open unless its mood draws a `lid`; a mouth that closes its path is filled. */
export const MOODS: Record<Mood, { brow: string; lid?: string; mouth: string }> = {
  calm: { brow: 'M3-23Q8-25 13-22.5', mouth: 'M9-2.5Q12-.5 15.5-2' },
  fierce: { brow: 'M2-25.5Q8-24 14-20', mouth: 'M9-1Q12-3 15.5-2' },
  hurt: {
    brow: 'M2-22Q8-23 13-26',
    lid: 'M4-19.5 11-17 4-14.5',
    mouth: 'M9 1Q10-5 16-4 14-1 14.5 1.5Z',
  },
  startled: { brow: 'M2-23Q7-28 13-26', mouth: 'M10.5-1.5a2.2 2.6 0 1 0 0-.1Z' },
  glad: {
    brow: 'M3-24Q8-27 13-24',
    lid: 'M4-16Q8-21 12-16',
    mouth: 'M7-4.5Q11-3 16-3.5 12 4 7-4.5Z',
  },
  spent: { brow: 'M2-21Q8-22 13-25', lid: 'M4-17Q8-13.5 12-17', mouth: 'M9 0Q12-2.5 15-1' },
}

interface Face {
  /** From the bridge to the upper lip, and from there round the chin. */
  nose: string
  jaw: string
  brow: number
  /** Fine strokes on the skin. */
  marks?: string
  lashes?: string
}

const CHIN = 'Q17-2 14.5 2.5 11 7.5 4 5.5'
const SLIM_CHIN = 'Q16.5-1 13.5 3.5 11 7 5 4.5'

export const FACES: Record<Look['face'], Face> = {
  keen: { nose: 'Q18-14 21.5-10 20-7.5 16.5-7', jaw: CHIN, brow: 1.9 },
  round: {
    nose: 'Q16-15 18-14C23-14 23-6 17-7',
    jaw: 'Q20 0 15 5 8 11-1 6',
    brow: 1.7,
    marks: 'M7-6Q5-3 7 0',
  },
  fine: {
    nose: 'Q17-14 20-11 19.5-8.5 16-8',
    jaw: SLIM_CHIN,
    brow: 1.2,
    lashes: 'M.5-19.5Q3-17 6-19.5M1.5-16.5H3',
  },
  hawk: {
    nose: 'Q23-17 23.5-8 20-8.5 16.5-7',
    jaw: 'Q15.5-1 17.5 4 14 9.5 4 5.5',
    brow: 2.6,
    marks: 'M0-11Q5-9 5-3',
  },
  freckled: {
    nose: 'Q16.5-13.5 21.5-13 22-8 16.5-7.5',
    jaw: CHIN,
    brow: 1.5,
    marks: 'M3-11h.3M6.5-10.5h.3M10-11.500h.3M4.5-8h.3M8.5-8h.3M13-10.500h.3M15.5-12.500h.3',
  },
  aged: {
    nose: 'Q20-15 23.5-10 23-5 16.5-7',
    jaw: CHIN,
    brow: 3.2,
    marks: 'M4-13Q8-10.5 12-13M1.5-17-1-19M1.5-15.5-1-14.500M13-8Q7-6 6.5 0M5-29Q9-30.5 14-29',
  },
  elfin: { nose: 'Q17-14 22.5-11L16-7.5', jaw: SLIM_CHIN, brow: 1.3, lashes: 'M1-20 4-17.5' },
  scarred: {
    nose: 'L20-16 19.5-14 22-9Q20-7 17-7',
    jaw: 'L17.5 4Q16 8 8 7.500L-5 4',
    brow: 2.9,
    marks: 'M8-13 3-2M4.5-11.5 9.5-9.500M3-8 8-6M1.5-4.5 6.5-2.5',
  },
}

/** A beard is drawn under the mouth, and its moustache over it. */
export const BEARDS: Record<
  Look['beard'],
  { beard?: string; strands?: string; moustache?: string }
> = {
  none: {},
  moustache: {
    moustache: 'M17-8C11-9 9-3 4-4Q1-5 2-8C-3-3 6 3 17-4 22 1 29-2 27-8 25-4 22-9 17-8Z',
  },
  goatee: {
    beard: 'M5 3Q11 4 16 .5 18 9 21 15 8 15 5 3Z',
    moustache: 'M17-7.500Q9-8 6 0 12-4 17-4.500L21-2Q21-6 17-7.500Z',
  },
  full: {
    beard: 'M-3-17 0-16Q1-7 9-6L18-6Q23 3 19 10L18 14 14 13 10 17 6 13 1 14C-8 8-9-4-3-17Z',
    strands: 'M-2-2Q-1 5 3 9M8 5 9 11M15 5 15 9',
    moustache: 'M17-8Q8-9 4-1 11-3 17-4.500L22-2Q22-7 17-8Z',
  },
  long: {
    beard:
      'M-3-17 0-16Q1-8 8-7L18-6C25 6 24 18 19 28 16 35 18 41 23 45 10 44 5 36 3 29 1 31 1 34 1 36-7 26-12 2-3-17Z',
    strands: 'M-2 2C-2 14 4 20 7 30M8 8C12 16 10 24 13 34M17 6Q19 13 16 21',
    moustache: 'M17-9C9-10 7-2-1-2 4 5 14 2 17-3 19 1 24 1 27-2 22-3 22-9 17-9Z',
  },
}
