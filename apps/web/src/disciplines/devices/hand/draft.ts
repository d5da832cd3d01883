import {
  type Action,
  type Aspect,
  foesByDistance,
  isDeflection,
  type Move,
  spellNamed,
  usualCast,
  type Viewpoint,
} from '@wandplay/rules/devices'
import { alliesOf, inSeat } from '@wandplay/rules/skirmish'

/** One card of the hand. A cast with no spell is described in words. */
export type Deed = Pick<Move, 'action' | 'spell'>

export interface Draft {
  deed: Deed | null
  target: number | null
  /** Left out, the wand is put to its usual use. */
  enhance?: Aspect | undefined
  named: boolean
  hold: boolean
  dismiss: boolean
  words: string
}

export const BLANK: Draft = {
  deed: null,
  target: null,
  named: false,
  hold: false,
  dismiss: false,
  words: '',
}

const UNAIMED: readonly Action[] = ['supremacy', 'draw', 'wait']

export const isDescribed = ({ action, spell }: Deed) =>
  action === 'improvise' || (action === 'cast' && !spell)

/** The seats that a deed may be aimed at, the likeliest first. */
export function targetsOf(viewpoint: Viewpoint, deed: Deed | null): number[] {
  const { scene, seat, sheet } = viewpoint
  const friends = [seat, ...alliesOf(scene.duelists, seat)]
  if (deed && isDescribed(deed)) return [...foesByDistance(viewpoint), ...friends]
  return spellNamed(sheet, deed?.spell)?.effect === 'heal' ? friends : foesByDistance(viewpoint)
}

export function aimOf(viewpoint: Viewpoint, deed: Deed | null, { target }: Draft): number {
  const targets = targetsOf(viewpoint, deed)
  return targets.find((seat) => seat === target) ?? targets[0] ?? viewpoint.seat
}

export function moveOf(viewpoint: Viewpoint, deed: Deed, draft: Draft): Move {
  const { action } = deed
  const target = aimOf(viewpoint, deed, draft)
  const spell = spellNamed(viewpoint.sheet, deed.spell)
  const aimed = !UNAIMED.includes(action) && (action !== 'deflect' || draft.named)
  const towered = inSeat(viewpoint.scene.duelists, viewpoint.seat).tower !== null
  return {
    action,
    ...(aimed && { target }),
    ...(spell && usualCast(viewpoint, spell, target)),
    ...(spell && draft.enhance && { enhance: draft.enhance }),
    ...(isDeflection(deed) && draft.hold && { hold: true }),
    ...(isDescribed(deed) && { describe: draft.words.trim() }),
    ...(towered && draft.dismiss && { dismiss: true }),
  }
}
