import type { Look } from '@wandplay/rules/look'

interface Hair {
  /** What hangs behind the head, what a hat would crush, and what lies over the skull. */
  behind?: string
  piled?: string
  over?: string
  /** All of that which is inked, where the rest runs into what is behind. */
  hairline?: string
  /** Strokes on what hangs behind, and on what lies over. */
  locks?: string
  parting?: string
}

/** Over the skull from the nape to the brow, low enough to fit under any hat. */
const CROWN = 'C-27-22-23-46 0-46 12-46 19-39 18-29'
/** From the brow, round the ear. */
const SWEPT = `M-14-4${CROWN}Q12-35 7-33 0-28-1-17L-4-18Q-11-21-11-13-10-7-14-4Z`

const RINGLETS = 'M19-31a5 5 0 0 1-10 0 5 5 0 0 1-8 4 5 5 0 0 1-4 9Q-11-21-11-12-10-7-13-5'

const plait = (x: number, y: number, size: number) =>
  `M${x} ${y}c${-size * 1.5} 1 ${-size * 1.6} 10-5 14 ${size * 1.3}-1 ${size * 1.5}-9 5-14Z`

export const HAIR: Record<Look['hair'], Hair> = {
  short: {
    over: `M-13-4-19-5-17-9${CROWN}L20-27Q14-27 11-31L10-27Q5-28 3-31-1-26 0-14L-3-13-4-18Q-11-21-11-13-10-8-13-4Z`,
    parting: 'M8-40Q-6-38-12-26M-4-43Q-16-36-18-22',
  },
  long: {
    behind: 'M-4-34C-26-34-21-12-31 3-26 4-23 2-21 0-21 7-23 10-26 14-12 14-4 6 0-4Z',
    over: `M-14 7Q-13-2-17-10${CROWN}Q13-36 8-35C-3-28 0-10-8 9L-10 2Z`,
    parting: 'M5-40C-10-32-7-14-11-3M-6-42Q-17-32-16-16',
  },
  tresses: {
    behind:
      'M-8-36C-30-34-25-12-33-2-41 7-36 14-46 22-40 24-35 22-32 19-32 27-36 31-39 35-26 36-20 28-18 22-16 27-17 30-18 33-5 26-2 12 2-2Z',
    locks: 'M-21-14C-23-2-31 2-31 13M-14-2C-15 8-23 12-25 26',
    over: `M-8 6Q-13-2-17-10${CROWN}L13-34C8-27-1-27-3-17-4-10-9-4-8 6Z`,
    parting: 'M10-39C2-32-10-32-11-12M2-43Q-14-38-17-22',
  },
  braid: {
    behind: `M-27 32Q-38 37-37 49-26 45-24 34Z${plait(-24, 21, 5.5)}${plait(-21, 12, 6.5)}${plait(-17, 2, 7)}${plait(-13, -9, 8)}`,
    over: `M-13-2Q-18-4-19-11${CROWN}Q13-29 9-33 4-25-2-23L-2-11-5-18Q-11-20-11-13-9-7-13-2Z`,
    parting: 'M8-38Q-8-34-15-16M0-43Q-16-36-18-20',
  },
  curls: {
    behind: 'M-6-1a7 7 0 0 1-12 1 8 8 0 0 1-11-9 8 8 0 0 1-2-14 8 8 0 0 1 8-12L0-36Z',
    piled:
      'M-28-20a9 9 0 0 1-3-17 9 9 0 0 1 9-13 10 10 0 0 1 16-6 10 10 0 0 1 17 2 8 8 0 0 1 10 11 7 7 0 0 1-3 13Z',
    locks: 'M-25-18a4 4 0 0 0 3 6M-20-8a3 3 0 0 0 4 3',
    over: `${RINGLETS}L-20-11C-27-24-22-47 0-47 10-47 18-42 19-31Z`,
    hairline: RINGLETS,
    parting:
      'M-16-27a4 4 0 0 0 5 3M-9-36a4 4 0 0 0 5 4M4-40a3.5 3.5 0 0 0 5 3M-22-36a4 4 0 0 0 4 4',
  },
  bun: {
    behind: 'M-17-26C-36-32-38-4-16-9Z',
    locks: 'M-22-23Q-31-19-25-12',
    over: SWEPT,
    parting: 'M10-38Q-4-37-16-20M2-43Q-12-40-19-26',
  },
  bob: {
    behind: 'M0-30 15-30 17-4 8 2Z',
    over: `M1 1Q-12 8-23 0-20-6-21-14${CROWN}L18-26Q8-28 0-25-3-10 1 1Z`,
    parting: 'M-6-38Q-12-18-8 0M-14-32Q-19-16-16-2M5-38 5-29M11-37 12-29',
  },
  locs: {
    behind:
      'M-14-36C-30-30-28-8-37 10a3 3 0 0 0 5 3L-33 22a3 3 0 0 0 6 1L-26 29a3 3 0 0 0 6 0L-19 24a3 3 0 0 0 6-1L-12 17a3 3 0 0 0 6-2L-2-6Z',
    locks: 'M-21-22Q-25-2-32 13M-18-14Q-21 6-27 23M-15-8Q-16 8-19 24M-10-4-12 17',
    over: SWEPT,
    parting: 'M13-37Q-2-42-17-32M7-33Q-8-36-19-22M1-27Q-10-28-17-12M9-43Q0-46-10-41',
  },
  bald: {},
}
