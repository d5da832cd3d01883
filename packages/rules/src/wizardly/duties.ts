import { KINDS, type Kind, type Move } from './moves.ts'

/** What the next move must be. `recover` is a disarmed duelist's Dodge. */
export type Duty = Kind | 'recover'

/** These bind their author even when beaten. */
export const DUTY_AFTER: Partial<Record<Move, Kind>> = { feint: 'attack', lunge: 'defence' }

export function breaksDuty(duty: Duty | null, move: Move): boolean {
  if (duty === 'recover') return move !== 'dodge'
  return duty !== null && KINDS[move] !== duty
}

/** A fumble (a null move is one) ends a duty and creates none, but leaves a dropped wand lying. */
export function nextDuty(duty: Duty | null, move: Move | null): Duty | null {
  if (move === null || breaksDuty(duty, move)) return duty === 'recover' ? duty : null
  return DUTY_AFTER[move] ?? null
}
