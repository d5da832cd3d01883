import type { Discipline } from '../discipline.ts'
import { inSeat, ownSheet, SKIRMISH, withComer } from '../skirmish/seats.ts'
import { seatsAsSides, sidesOf } from '../skirmish/sides.ts'
import { campaign } from './campaign.ts'
import { choicesFor } from './choices.ts'
import { objectionTo } from './declaring.ts'
import { DIALS_OF_VERSION_1 } from './dials.ts'
import { type Duel, type Scene, type Secret, sceneOf } from './duel.ts'
import type { Event } from './events.ts'
import { actsOf, type Move } from './moves.ts'
import { narrate } from './narrate.ts'
import { atTheDoor, startingPlace } from './places.ts'
import { resolveRound } from './round.ts'
import { moveSchema, type Setup, setupSchema } from './setup.ts'
import { SCORES, scoresOf } from './sheet.ts'

function seated(setup: Setup, own: readonly number[], sidesApart: number): Duel {
  const sides = sidesOf(setup)
  const duelists = setup.duelists.map(({ name, side: _, veiled, ...sheet }, seat) => {
    const side = own[seat] ?? seat
    const nthSide = [...new Set(sides)].indexOf(side)
    const nthAlly = sides.slice(0, seat).filter((other) => other === side).length
    return {
      name: name ?? null,
      side,
      out: null,
      veiled,
      sheet,
      ...startingPlace(nthSide, nthAlly, setup.rules.range, sidesApart),
      marks: [],
      lastMarks: [],
    }
  })
  return { rules: setup.rules, round: 0, duelists, result: null }
}

function start(setup: Setup): Duel {
  const sides = sidesOf(setup)
  return { ...seated(setup, sides, new Set(sides).size), rules: { ...setup.rules, revised: true } }
}

const standpointOf = (duel: Duel, seat: number) => ({
  scene: duel,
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
      start: (setup) => seated(setup, seatsAsSides(setup), 2),
      campaign: { ...campaign, ...DIALS_OF_VERSION_1 },
    },
  ],
  setup: setupSchema,
  move: moveSchema,
  campaign,

  ...SKIRMISH,
  start,
  reinforce(duel, fresh) {
    const { hall: _, ...comer } = inSeat(fresh.duelists, duel.duelists.length)
    return withComer(duel, { ...comer, ...atTheDoor(comer.home, inSeat(duel.duelists, 0)) })
  },

  choices: (duel, seat) => choicesFor(standpointOf(duel, seat)),
  objection: (duel, seat, move) => objectionTo(standpointOf(duel, seat), move),
  resolve: resolveRound,

  scene: sceneOf,
  secret: ownSheet,

  tally: ({ duelists }) => ({
    ...Object.fromEntries(
      SCORES.map((score) => [score, duelists.map(({ sheet }) => scoresOf(sheet)[score])]),
    ),
    fatigue: duelists.map(({ sheet }) => sheet.fatigue),
  }),

  habits: (move) =>
    actsOf(move).flatMap(({ action, tags }): string[] => (tags?.length ? tags : [action])),
  narrate,
}
