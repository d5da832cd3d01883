import type { Dice } from './dice.ts'
import { openRules as wizardly } from './wizardly/open-rules.ts'

/** What a client can work out of a discipline by itself. Every page loads these, so none uses zod. */
export interface OpenRules<Scene = unknown, Move = unknown> {
  /** The discipline's own. */
  version: number
  choices(scene: Scene, seat: number): Move[]
  /** Whether the scene holds all that its next round depends on, besides moves and dice. */
  isOpen(scene: Scene): boolean
  /** Plays a round from an open scene. */
  play(scene: Scene, moves: readonly Move[], roll: Dice): { events: unknown[]; scene: Scene }
}

export const OPEN_RULES: Partial<Record<string, OpenRules>> = { wizardly }
