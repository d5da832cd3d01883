// The entry of the worker threads. A task's file imports no database code, so that one starts quickly.

import { ponder, splitChronicle } from './core/matches/tasks.ts'
import { solve } from './core/solutions/tasks.ts'
import { reviewDuel } from './features/analysis/tasks.ts'
import { drawInsights } from './features/insights/tasks.ts'
import { listMoves } from './features/ladder/tasks.ts'
import { compose, findMistakes } from './features/puzzles/tasks.ts'
import { writeRecord } from './features/records/tasks.ts'
import { rateMeetings } from './features/seasons/tasks.ts'
import {
  readCharacterFile,
  restSheets,
  showCharacters,
  writeAccount,
  writeCharacterFile,
} from './features/tables/tasks.ts'
import { pairRound } from './features/tournaments/tasks.ts'
import { serveTasks } from './platform/workers/task.ts'

export default serveTasks([
  solve,
  reviewDuel,
  drawInsights,
  compose,
  findMistakes,
  listMoves,
  rateMeetings,
  ponder,
  splitChronicle,
  writeRecord,
  readCharacterFile,
  restSheets,
  showCharacters,
  writeAccount,
  writeCharacterFile,
  pairRound,
])
