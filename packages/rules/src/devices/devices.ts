import type { Discipline } from '../discipline.ts'
import { inSeat, ownSheet, SKIRMISH } from '../skirmish/seats.ts'
import { lastSideStanding, putOut, sidesOf } from '../skirmish/sides.ts'
import { campaign } from './campaign.ts'
import { choicesFor, objectionTo } from './declaring.ts'
import {
  type Duel,
  type Duelist,
  type Scene,
  type Secret,
  sceneOf,
  viewpointOf,
  withTowersSettled,
} from './duel.ts'
import type { Event } from './events.ts'
import { startingPlace } from './ground.ts'
import type { Move } from './moves.ts'
import { narrate } from './narrate.ts'
import { resolveRound } from './round.ts'
import { moveSchema, type Setup, setupSchema } from './setup.ts'
import { hpLeft } from './sheet.ts'

function start(setup: Setup): Duel {
  const duelists = setup.duelists.map(
    ({ name, side, veiled, ...sheet }, seat): Duelist => ({
      name: name ?? null,
      side: inSeat(sidesOf(setup), seat),
      veiled,
      sheet,
      place: startingPlace(sidesOf(setup), seat, setup.rules.distance),
      out: null,
      fate: null,
      tower: null,
      supremacyUsed: false,
      quickened: false,
      afflictions: {},
    }),
  )
  return { rules: setup.rules, round: 0, duelists, result: null }
}

export const devices: Discipline<Setup, Duel, Move, Event, Scene, Secret> = {
  id: 'devices',
  title: 'Personal Devices',
  version: 1,
  setup: setupSchema,
  move: moveSchema,
  campaign,

  ...SKIRMISH,
  start,

  choices: (duel, seat) => choicesFor(viewpointOf(duel, seat)),
  objection: (duel, seat, move) => objectionTo(viewpointOf(duel, seat), move),
  resolve: resolveRound,

  withdraw(duel, seats, by) {
    const duelists = withTowersSettled(putOut(duel.duelists, seats, by))
    return { ...duel, duelists, result: lastSideStanding(duelists, by) }
  },

  scene: sceneOf,
  secret: ownSheet,

  tally: ({ duelists }) => ({
    hp: duelists.map(({ sheet }) => hpLeft(sheet)),
    spellcheck: duelists.map(({ afflictions }) => afflictions.spellchecked?.rounds ?? 0),
  }),

  habits: ({ action }) => [action],
  narrate,
}
