import type { Discipline } from '../discipline.ts'
import { ownSheet, SKIRMISH } from '../skirmish/seats.ts'
import { campaign } from './campaign.ts'
import { DIALS_OF_VERSION_1 } from './dials.ts'
import { type Duel, type Scene, type Secret, sceneOf, startDuel } from './duel.ts'
import { CURRENT, type Edition, FIRST } from './editions.ts'
import type { Happening } from './events.ts'
import { kit } from './kit.ts'
import { levelName } from './ladder.ts'
import { healthOf } from './magician.ts'
import { begunBy, choicesOf, objectionTo } from './moves.ts'
import { narrate } from './narrate.ts'
import { resolveRound } from './round.ts'
import { type Move, moveForms, moveSchema, type Setup, setupSchema, setupWith } from './setup.ts'

type Freeform = Discipline<Setup, Duel, Move, Happening, Scene, Secret>

const playedBy = (edition: Edition): Pick<Freeform, 'choices' | 'objection' | 'resolve'> => ({
  choices: (duel, seat) => choicesOf(edition, duel, seat),
  objection: (duel, seat, move) => objectionTo(edition, duel, seat, move),
  resolve: (duel, moves, input) => resolveRound(edition, duel, moves, input),
})

export const freeform: Freeform = {
  id: 'freeform',
  title: 'Freeform Fudge Magic',
  version: 2,
  earlier: [
    {
      version: 1,
      setup: setupWith(1),
      ...playedBy(FIRST),
      campaign: { ...campaign, ...DIALS_OF_VERSION_1 },
    },
  ],
  setup: setupSchema,
  move: moveSchema,
  moveForms,
  kit,
  campaign,

  ...SKIRMISH,
  start: startDuel,

  ...playedBy(CURRENT),

  scene: sceneOf,
  secret: ownSheet,
  tally: ({ duelists }) => ({
    health: duelists.map(({ sheet }) => levelName(healthOf(sheet))),
    wounds: duelists.map(({ sheet }) => sheet.wounds),
    strain: duelists.map(({ sheet }) => sheet.strain),
  }),
  habits: (move) => [move.brace ? 'brace' : begunBy(move)],
  narrate,
}
