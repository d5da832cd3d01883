import type { Figure } from '@wandplay/rules/look'

const STATURES: Partial<Record<Figure, number>> = {
  goblin: 0.7,
  orc: 1.06,
  ogre: 1.3,
  wolf: 0.72,
  elemental: 1.08,
  dragon: 1.15,
}

/** How large a figure stands, beside a wizard. */
export const statureOf = (figure: Figure = 'wizard') => STATURES[figure] ?? 1
