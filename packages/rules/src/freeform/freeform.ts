import type { Discipline } from '../discipline.ts'
import { ownSheet, SKIRMISH } from '../skirmish/seats.ts'
import { campaign } from './campaign.ts'
import { DIALS_OF_VERSION_1 } from './dials.ts'
import { type Duel, type Scene, type Secret, sceneOf, startDuel } from './duel.ts'
import type { Happening } from './events.ts'
import { levelName } from './ladder.ts'
import { healthOf } from './magician.ts'
import { choicesOf, objectionTo } from './moves.ts'
import { narrate } from './narrate.ts'
import { resolveRound } from './round.ts'
import { type Move, moveForms, moveSchema, type Setup, setupSchema } from './setup.ts'

export const freeform: Discipline<Setup, Duel, Move, Happening, Scene, Secret> = {
  id: 'freeform',
  title: 'Freeform Fudge Magic',
  version: 2,
  earlier: [{ version: 1, campaign: { ...campaign, ...DIALS_OF_VERSION_1 } }],
  setup: setupSchema,
  move: moveSchema,
  moveForms,
  campaign,

  ...SKIRMISH,
  start: startDuel,

  choices: choicesOf,
  objection: objectionTo,
  resolve: resolveRound,

  scene: sceneOf,
  secret: ownSheet,
  tally: ({ duelists }) => ({
    health: duelists.map(({ sheet }) => levelName(healthOf(sheet))),
    wounds: duelists.map(({ sheet }) => sheet.wounds),
    strain: duelists.map(({ sheet }) => sheet.strain),
  }),
  habits: ({ cast, brace }) => [cast ?? (brace ? 'brace' : 'described')],
  narrate,
}
