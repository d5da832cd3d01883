import {
  type Act,
  actionsOf,
  clashOf,
  diceAtHand,
  type Move,
  type Sheet,
  type Step,
  type Tag,
  type Trick,
  TURN_ACTIONS,
} from '@wandplay/rules/sculpt'

export const DEEDS = {
  cast: 'Spell',
  trick: 'Trick',
  strike: 'Strike',
  guard: 'Guard',
  step: 'Step',
} as const
export type Deed = keyof typeof DEEDS

/** An action being put together. It keeps every tab's choices, and `actOf` takes the open tab's. */
export interface Draft {
  deed: Deed
  target: number
  /** Null to stay, which is to wait. */
  step: Step | null
  tags: Tag[]
  /** Magic Dice beyond those that the action needs. */
  spare: number
  /** Null for one in the player's own words. */
  trick: Trick | null
  words: string
}

/** A turn being put together. */
export interface Plan {
  first: Draft
  second: Draft | null
  open: 'first' | 'second'
}

const blankDraft = (deed: Deed, target: number): Draft => ({
  deed,
  target,
  step: null,
  tags: [],
  spare: 0,
  trick: 'stun',
  words: '',
})

export const blankPlan = (sheet: Sheet, target: number): Plan => ({
  first: blankDraft(diceAtHand(sheet) > 0 ? 'cast' : 'strike', target),
  second: null,
  open: 'first',
})

export function actOf({ deed, target, step, tags, spare, trick, words }: Draft): Act {
  switch (deed) {
    case 'cast':
      return { action: deed, target, tags, dice: 1 + tags.length + spare }
    case 'trick':
      return {
        action: deed,
        target,
        dice: 1 + spare,
        ...(trick ? { trick } : { describe: words.trim() }),
      }
    case 'strike':
      return { action: deed, target }
    case 'guard':
      return { action: deed }
    case 'step':
      return step ? { action: deed, target, step } : { action: 'wait' }
  }
}

/** An opening step is written on the action that it leads to, a form that every version reads. */
export function moveOf(plan: Plan): Move {
  const first = actOf(plan.first)
  const second = plan.second && actOf(plan.second)
  if (!second || second.action === 'wait') return first
  if (first.action === 'wait') return second
  const { target = first.target } = second
  const isLedTo = first.step && !second.step && target === first.target
  return isLedTo ? { ...second, target, step: first.step } : { ...first, second }
}

export const takesBoth = (draft: Draft) => actionsOf(actOf(draft)) === TURN_ACTIONS

/** A new tag takes the place of one of its family, or else a spare die if there is one. */
export function toggled(draft: Draft, tag: Tag): Draft {
  if (draft.tags.includes(tag)) return { ...draft, tags: draft.tags.filter((each) => each !== tag) }
  const kept = draft.tags.filter((each) => !clashOf([each, tag]))
  const spare = kept.length < draft.tags.length ? draft.spare : Math.max(0, draft.spare - 1)
  return { ...draft, tags: [...kept, tag], spare }
}

/** Opens the second action. A spell makes room for it by becoming Fast. */
export function withSecond({ first, second }: Plan, sheet: Sheet): Plan {
  const tags: Tag[] = sheet.tome.includes('fast') ? ['fast'] : []
  return {
    first: takesBoth(first) ? toggled(first, 'fast') : first,
    second: second ?? { ...blankDraft('step', first.target), tags },
    open: 'second',
  }
}

/** The plan with its open action changed. A spell that takes both leaves no second. */
export function changed(plan: Plan, draft: Draft): Plan {
  if (plan.open === 'second') return { ...plan, second: draft }
  return { ...plan, first: draft, second: takesBoth(draft) ? null : plan.second }
}
