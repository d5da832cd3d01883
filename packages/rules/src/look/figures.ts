import type { Look } from './parts.ts'

/** What a character at a table can be drawn as. They are stored, so none may go. */
export const FIGURES = [
  'wizard',
  'fighter',
  'cleric',
  'thief',
  'goblin',
  'orc',
  'ogre',
  'skeleton',
  'zombie',
  'wolf',
  'elemental',
  'dragon',
] as const

export type Figure = (typeof FIGURES)[number]

/** Where an encounter can be drawn. */
export const PLACES = ['hall', 'forest', 'cavern', 'crypt'] as const

export type Place = (typeof PLACES)[number]

/** How a character appears. It is chosen, and never follows from a sheet, which may be a secret. */
export interface Guise {
  figure: Figure
  /** Null for the look that their name gives them. */
  look: Look | null
}
