import { KINDS, MOVES } from '@wandplay/rules/wizardly'
import type { Screen } from '../../../match/screen.ts'
import { MoveName } from '../moves/MoveName.tsx'

export const habits: Screen['habits'] = {
  moves: MOVES.map((move) => ({ move, label: <MoveName move={move} />, hue: KINDS[move] })),
  telling: 'lunge',
}
