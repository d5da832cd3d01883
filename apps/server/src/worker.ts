// The entry of the worker threads. A task's file imports no database code, so that one starts quickly.
import { reviewDuel, solve } from './analysis/tasks.ts'
import { listMoves } from './ladder/tasks.ts'
import { ponder, splitChronicle, writeRecord } from './matches/tasks.ts'
import {
  readCharacterFile,
  restSheets,
  showCharacters,
  writeAccount,
  writeCharacterFile,
} from './tables/tasks.ts'
import { pairRound } from './tournaments/tasks.ts'
import { serveTasks } from './workers/task.ts'

export default serveTasks([
  solve,
  reviewDuel,
  listMoves,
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
