import type { Range, Step } from './places.ts'
import { WEAPONS, type Weapon } from './sheet.ts'
import { TAGS, type Tag } from './tags.ts'
import { type Mark, TRICKS, type Trick } from './tricks.ts'

export const ACTIONS = ['cast', 'trick', 'strike', 'guard', 'step', 'wait'] as const
export type Action = (typeof ACTIONS)[number]

export const MAX_DESCRIPTION = 200

export interface Move {
  action: Action
  /** Whom the action is aimed at, and whom a step is measured from. */
  target?: number | undefined
  /** Taken before the action. */
  step?: Step | undefined
  /** Left out, as few as the move needs. */
  dice?: number | undefined
  tags?: Tag[] | undefined
  trick?: Trick | undefined
  /** A trick in the player's own words, for a game master to rule on. */
  describe?: string | undefined
}

export const isAimed = ({ action }: Move) => ['cast', 'trick', 'strike'].includes(action)

export function diceOf({ action, dice, tags = [] }: Move): number {
  return action === 'cast' || action === 'trick' ? (dice ?? 1 + tags.length) : 0
}

/** One action is a quick turn, and two are a full one. */
export function actionsOf({ action, step, tags }: Move): number {
  if (action === 'step' || action === 'wait') return 1
  return (action === 'cast' && !tags?.includes('fast') ? 2 : 1) + (step ? 1 : 0)
}

export const weaponInHand = (weapon: Weapon, marks: readonly Mark[]): Weapon =>
  marks.includes('disarmed') ? 'fists' : weapon

export function reachOf({ action, tags }: Move, weapon: Weapon): Range {
  if (action === 'strike') return WEAPONS[weapon].reach
  return tags?.includes('range') ? 'far' : 'near'
}

/** The mark that stops this move's action, if any does. */
export function hindranceOf(move: Move, marks: readonly Mark[]): Mark | null {
  if (move.action === 'wait') return null
  if (marks.includes('stunned')) return 'stunned'
  if (marks.includes('prone') && actionsOf(move) > 1) return 'prone'
  return marks.includes('disarmed') && move.tags?.length ? 'disarmed' : null
}

export const rootOf = (marks: readonly Mark[]) =>
  marks.find((mark) => mark === 'stunned' || mark === 'frozen' || mark === 'chilled') ?? null

export const spellTitle = (tags: readonly Tag[] = []) =>
  `${tags.map((tag) => TAGS[tag].title).join(' ') || 'Arcane'} Bolt`

export function moveTitle({ action, tags, trick, step }: Move): string {
  const titles: Record<Action, string> = {
    cast: spellTitle(tags),
    trick: trick ? `${TRICKS[trick].title} trick` : 'Trick',
    strike: 'Strike',
    guard: 'Guard',
    step: `Step ${step}`,
    wait: 'Wait',
  }
  return step && action !== 'step' ? `Step ${step}, ${titles[action]}` : titles[action]
}
