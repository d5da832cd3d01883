import type { Move } from './moves.ts'

/** What a move does when it succeeds. Each pair is for its author, then for the opponent. */
interface Effect {
  prestige: readonly [number, number]
  /** Added to initiative rolls in the next round. */
  initiative: readonly [number, number]
  hits: number
  disarms: boolean
}

// biome-ignore format: a table
export const EFFECTS: Record<Move, Effect> = {
  dodge: { prestige: [-1, -2], initiative: [ 0,  0], hits: 0, disarms: false },
  feint: { prestige: [+1, -1], initiative: [+2,  0], hits: 1, disarms: false },
  parry: { prestige: [ 0, -1], initiative: [+1,  0], hits: 0, disarms: false },
  flick: { prestige: [ 0,  0], initiative: [ 0,  0], hits: 1, disarms: false },
  lunge: { prestige: [+2,  0], initiative: [ 0,  0], hits: 3, disarms: true },
  swish: { prestige: [+1,  0], initiative: [ 0, -2], hits: 2, disarms: false },
}

export const NIL_PRESTIGE = -1

/** A hit is a tenth of the striker's own HP, rounded up. The wand's plus counts once. */
export function damageOf(move: Move, striker: { hp: number; wand: number }): number {
  const { hits } = EFFECTS[move]
  return hits === 0 ? 0 : hits * Math.ceil(striker.hp / 10) + striker.wand
}
