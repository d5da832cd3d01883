import type { Discipline } from '../discipline.ts'
import { inSeat, ownSheet, SKIRMISH } from '../skirmish/seats.ts'
import { seatsAsSides, sidesOf } from '../skirmish/sides.ts'
import { campaign } from './campaign.ts'
import { choicesFor, objectionTo } from './declaring.ts'
import { DIALS_OF_VERSION_1 } from './dials.ts'
import { type Duel, type Scene, type Secret, sceneOf } from './duel.ts'
import type { Event } from './events.ts'
import type { Move } from './moves.ts'
import { narrate } from './narrate.ts'
import { startingPlace } from './places.ts'
import { resolveRound } from './round.ts'
import { moveSchema, type Setup, setupSchema } from './setup.ts'
import { SCORES, scoresOf } from './sheet.ts'

function start(setup: Setup, own = sidesOf(setup)): Duel {
  const sides = sidesOf(setup)
  const duelists = setup.duelists.map(({ name, side: _, veiled, ...sheet }, seat) => {
    const side = own[seat] ?? seat
    const nthAlly = sides.slice(0, seat).filter((other) => other === side).length
    const placed = startingPlace([...new Set(sides)].indexOf(side), nthAlly, setup.rules.range)
    return {
      name: name ?? null,
      side,
      out: null,
      veiled,
      sheet,
      ...placed,
      marks: [],
      lastMarks: [],
    }
  })
  return { rules: setup.rules, round: 0, duelists, result: null }
}

const viewpointOf = (duel: Duel, seat: number) => ({
  scene: sceneOf(duel),
  seat,
  sheet: inSeat(duel.duelists, seat).sheet,
})

export const sculpt: Discipline<Setup, Duel, Move, Event, Scene, Secret> = {
  id: 'sculpt',
  title: 'Sculpted Spells',
  version: 2,
  earlier: [
    {
      version: 1,
      start: (setup) => start(setup, seatsAsSides(setup)),
      campaign: { ...campaign, ...DIALS_OF_VERSION_1 },
    },
  ],
  setup: setupSchema,
  move: moveSchema,
  campaign,

  ...SKIRMISH,
  start,

  choices: (duel, seat) => choicesFor(viewpointOf(duel, seat)),
  objection: (duel, seat, move) => objectionTo(viewpointOf(duel, seat), move),
  resolve: resolveRound,

  scene: sceneOf,
  secret: ownSheet,

  tally: ({ duelists }) => ({
    ...Object.fromEntries(
      SCORES.map((score) => [score, duelists.map(({ sheet }) => scoresOf(sheet)[score])]),
    ),
    fatigue: duelists.map(({ sheet }) => sheet.fatigue),
  }),

  habits: ({ action, tags }) => (tags?.length ? tags : [action]),
  narrate,
}
