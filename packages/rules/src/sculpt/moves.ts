import { inSeat } from '../skirmish/seats.ts'
import { type Placed, placeAfter, type Range, type Step } from './places.ts'
import { WEAPONS, type Weapon } from './sheet.ts'
import { TAGS, type Tag } from './tags.ts'
import { type Mark, TRICKS, type Trick } from './tricks.ts'

export const ACTIONS = ['cast', 'trick', 'strike', 'guard', 'step', 'wait'] as const
export type Action = (typeof ACTIONS)[number]

export const MAX_DESCRIPTION = 200

export const TURN_ACTIONS = 2
/** A second strike in one turn is impaired, whatever the weapon. */
export const IMPAIRED_DIE = 4

/** One thing done in a turn. */
export interface Act {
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

export interface Move extends Act {
  /** What the turn's other action is spent on. */
  second?: Act | undefined
}

export const actsOf = (move: Move): Act[] => (move.second ? [move, move.second] : [move])

export const isAimed = ({ action }: Act) =>
  action === 'cast' || action === 'trick' || action === 'strike'

export function diceOf({ action, dice, tags }: Act): number {
  return action === 'cast' || action === 'trick' ? (dice ?? 1 + (tags?.length ?? 0)) : 0
}

/** A turn's two actions share the caster's Magic Dice. */
export const diceInTurn = (move: Move) => diceOf(move) + (move.second ? diceOf(move.second) : 0)

function actionsIn({ action, step, tags }: Act): number {
  if (action === 'step' || action === 'wait') return 1
  return (action === 'cast' && !tags?.includes('fast') ? 2 : 1) + (step ? 1 : 0)
}

/** One action is a quick turn, and two are a full one. */
export const actionsOf = (move: Move) =>
  actionsIn(move) + (move.second ? actionsIn(move.second) : 0)

export const isImpaired = (act: Act, first?: Act) =>
  act.action === 'strike' && first?.action === 'strike'

/** Where these actions' steps lead, if nobody else moves. */
export function placeAfterSteps(duelists: readonly Placed[], seat: number, acts: readonly Act[]) {
  let { place, home, hall } = inSeat(duelists, seat)
  for (const { step, target = seat } of acts) {
    if (step) place = placeAfter({ place, home, hall }, step, inSeat(duelists, target).place)
  }
  return place
}

export const weaponInHand = (weapon: Weapon, marks: readonly Mark[]): Weapon =>
  marks.includes('disarmed') ? 'fists' : weapon

export function reachOf({ action, tags }: Act, weapon: Weapon): Range {
  if (action === 'strike') return WEAPONS[weapon].reach
  return tags?.includes('range') ? 'far' : 'near'
}

/** The mark that stops this action, if any does. `first` is the one before it in the turn. */
export function hindranceOf(act: Act, marks: readonly Mark[], first?: Act): Mark | null {
  if (marks.length === 0 || act.action === 'wait') return null
  if (marks.includes('stunned')) return 'stunned'
  if (marks.includes('prone') && (first || actionsIn(act) > 1)) return 'prone'
  return marks.includes('disarmed') && act.tags?.length ? 'disarmed' : null
}

export const rootOf = (marks: readonly Mark[]) =>
  marks.find((mark) => mark === 'stunned' || mark === 'frozen' || mark === 'chilled') ?? null

export const spellTitle = (tags: readonly Tag[] = []) =>
  `${tags.map((tag) => TAGS[tag].title).join(' ') || 'Arcane'} Bolt`

export function moveTitle({ action, tags, trick, step, second }: Move): string {
  const titles: Record<Action, string> = {
    cast: spellTitle(tags),
    trick: trick ? `${TRICKS[trick].title} trick` : 'Trick',
    strike: 'Strike',
    guard: 'Guard',
    step: `Step ${step}`,
    wait: 'Wait',
  }
  const title = step && action !== 'step' ? `Step ${step}, ${titles[action]}` : titles[action]
  return second ? `${title}, ${moveTitle(second)}` : title
}
