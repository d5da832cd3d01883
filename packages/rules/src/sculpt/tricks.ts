import type { Attribute } from './sheet.ts'

export const TRICK_NAMES = ['stun', 'trip', 'disarm', 'freeze', 'shove'] as const
export type Trick = (typeof TRICK_NAMES)[number]

/** What a trick or an element leaves on a duelist, for one round. */
export const MARKS = {
  stunned: 'Loses the turn.',
  prone: 'Spends an action getting up, so has only one.',
  disarmed: 'Has no tome for tags, and no weapon.',
  frozen: 'Cannot step.',
  shoved: 'Is thrown one place back.',
  burning: 'Burns at the end of the round, unless they step.',
  chilled: 'Acts last, and cannot step.',
} as const
export type Mark = keyof typeof MARKS

/** The tricks that need no game master. */
export const TRICKS: Record<Trick, { title: string; save: Attribute; mark: Mark }> = {
  stun: { title: 'Stun', save: 'wil', mark: 'stunned' },
  trip: { title: 'Trip', save: 'dex', mark: 'prone' },
  disarm: { title: 'Disarm', save: 'dex', mark: 'disarmed' },
  freeze: { title: 'Freeze', save: 'str', mark: 'frozen' },
  shove: { title: 'Shove', save: 'str', mark: 'shoved' },
}

export interface Marked {
  marks: readonly Mark[]
  lastMarks: readonly Mark[]
}

/** The same trick cannot hold a target two rounds running. */
export const isWaryOf = ({ marks, lastMarks }: Marked, trick: Trick) =>
  [...marks, ...lastMarks].includes(TRICKS[trick].mark)
