import { narrate, PERKS } from '@wandplay/rules/wizardly'
import type { Screen } from '../../match/screen.ts'
import { Arena } from './Arena.tsx'
import type { DuelView } from './board/view.ts'
import { describeScene } from './describe.ts'
import { Moves } from './Moves.tsx'
import { PlayedMove } from './PlayedMove.tsx'
import { Terms } from './Terms.tsx'

export const screen: Screen<DuelView> = {
  Arena,
  Moves,
  Terms,
  PlayedMove,
  narrate,
  describeScene,
  perks: PERKS,
}
