import type { Bot } from './bot.ts'
import { devicesModel } from './devices/model.ts'
import { warden } from './devices/npc.ts'
import { freeformModel } from './freeform/model.ts'
import { freeformNpc } from './freeform/npc.ts'
import { incantationModel } from './incantation/model.ts'
import { incantationNpc } from './incantation/npc.ts'
import { sculptModel } from './sculpt/model.ts'
import { sculptor } from './sculpt/npc.ts'
import { masterOf } from './search/searcher.ts'
import { botOf } from './wizardly/academy/opponent.ts'
import { ACADEMY } from './wizardly/academy/roster.ts'
import { apprentice } from './wizardly/apprentice.ts'
import { npc } from './wizardly/npc.ts'
import { archmage, mentalist } from './wizardly/thinkers.ts'

export type { Analysis, Analyst, Library, Transcript } from './analyst.ts'
export { ANALYSTS, type Solvable, solvable } from './analysts.ts'
export { type Bot, inputOf, type Strategy, viewOfBot } from './bot.ts'
export { ODDSMAKER } from './freeform/names.ts'
export { WANDWRIGHT } from './incantation/names.ts'
export { MASTERS } from './search/names.ts'
export { chancesIn, type FoughtDuel } from './wizardly/academy/debrief.ts'
export { type AcademyOpponent, setupAgainst } from './wizardly/academy/opponent.ts'
export { wizardlyAnalyst } from './wizardly/analyst.ts'
export { tellAnswer, tellHabit } from './wizardly/habits/words.ts'
export { insightsOf } from './wizardly/insights.ts'
export { departuresOf } from './wizardly/level.ts'
export { WIZARDLY_OPPONENTS } from './wizardly/names.ts'
export type { Solutions, StudiedDuel } from './wizardly/past.ts'
export { composeDaily, composePuzzle } from './wizardly/puzzles/compose.ts'
export { mistakesIn } from './wizardly/puzzles/mistakes.ts'
export type { SolvedPuzzle } from './wizardly/puzzles/puzzle.ts'
export { tellLesson } from './wizardly/puzzles/words.ts'

export { ACADEMY, freeformNpc, incantationNpc, npc, sculptor, warden }

export const BOTS: readonly Bot[] = [
  npc,
  apprentice,
  archmage,
  mentalist,
  incantationNpc,
  sculptor,
  freeformNpc,
  warden,
  ...[incantationModel, sculptModel, freeformModel, devicesModel].map(masterOf),
  ...ACADEMY.map(botOf),
]
