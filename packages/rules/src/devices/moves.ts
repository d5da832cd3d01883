import type { Aspect } from './spells.ts'

export const ACTION_TITLES = {
  attack: 'Attack',
  smash: 'Smash',
  cast: 'Cast',
  deflect: 'Deflect',
  shield: 'Mystical Shield',
  tower: 'Tower of Faith',
  supremacy: 'Lordly Supremacy',
  draw: 'Take up device',
  advance: 'Advance',
  retreat: 'Fall back',
  improvise: 'Improvise',
  wait: 'Wait',
}
export type Action = keyof typeof ACTION_TITLES
export const ACTIONS = Object.keys(ACTION_TITLES) as Action[]

export const MAX_DESCRIPTION = 200

export interface Move {
  action: Action
  /** For a deflection it is the source, and without one the first direct attack sets it off. */
  target?: number | undefined
  spell?: string | undefined
  enhance?: Aspect | undefined
  /** Keeps a deflection's options open until this seat's turn. */
  hold?: boolean | undefined
  describe?: string | undefined
  /** Ends a Tower of Faith, which takes no action. */
  dismiss?: boolean | undefined
}

export const isDeflection = ({ action }: Move) => action === 'deflect' || action === 'shield'

export function moveTitle({ action, spell, enhance, hold, describe }: Move): string {
  if (spell) return enhance ? `${spell} (${enhance})` : spell
  if (describe && action === 'cast') return 'A spell of their own'
  return hold ? `${ACTION_TITLES[action]}, held` : ACTION_TITLES[action]
}
