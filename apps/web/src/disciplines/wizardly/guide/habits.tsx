import { KINDS, MOVES } from '@wandplay/rules/wizardly'
import type { Screen } from '../../screen.ts'
import { MoveName } from './MoveName.tsx'

export const habits: Screen['habits'] = {
  moves: MOVES.map((move) => ({ move, label: <MoveName move={move} />, hue: KINDS[move] })),
  telling: 'lunge',
}
