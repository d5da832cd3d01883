import {
  clashOf,
  diceAtHand,
  type Move,
  type Sheet,
  type Step,
  type Tag,
  type Trick,
} from '@wandplay/rules/sculpt'

export const DEEDS = {
  cast: 'Spell',
  trick: 'Trick',
  strike: 'Strike',
  guard: 'Guard',
  step: 'Step',
} as const
export type Deed = keyof typeof DEEDS

/** A turn being put together. It keeps every tab's choices, and `moveOf` takes the open tab's. */
export interface Draft {
  deed: Deed
  target: number | null
  step: Step | null
  tags: Tag[]
  /** Magic Dice beyond those that the move needs. */
  spare: number
  /** Null for one in the player's own words. */
  trick: Trick | null
  words: string
}

export const blankDraft = (sheet: Sheet): Draft => ({
  deed: diceAtHand(sheet) > 0 ? 'cast' : 'strike',
  target: null,
  step: null,
  tags: [],
  spare: 0,
  trick: 'stun',
  words: '',
})

export function moveOf({ deed, step, tags, spare, trick, words }: Draft, target: number): Move {
  const aim = { target, ...(step && { step }) }
  switch (deed) {
    case 'cast':
      return { action: deed, ...aim, tags, dice: 1 + tags.length + spare }
    case 'trick':
      return {
        action: deed,
        ...aim,
        dice: 1 + spare,
        ...(trick ? { trick } : { describe: words.trim() }),
      }
    case 'strike':
      return { action: deed, ...aim }
    case 'guard':
      return { action: deed, ...(step && aim) }
    case 'step':
      return step ? { action: deed, ...aim } : { action: 'wait' }
  }
}

/** A new tag takes the place of one of its family, or else a spare die if there is one. */
export function toggled(draft: Draft, tag: Tag): Draft {
  if (draft.tags.includes(tag)) return { ...draft, tags: draft.tags.filter((each) => each !== tag) }
  const kept = draft.tags.filter((each) => !clashOf([each, tag]))
  const spare = kept.length < draft.tags.length ? draft.spare : Math.max(0, draft.spare - 1)
  return { ...draft, tags: [...kept, tag], spare }
}
