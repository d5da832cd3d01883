import { pick } from '../dice.ts'
import type { Discipline } from '../discipline.ts'
import { inSeat, SKIRMISH } from '../skirmish/seats.ts'
import { lastSideStanding, putOut, sidesOf } from '../skirmish/sides.ts'
import { campaign } from './campaign.ts'
import { CHAMPIONS, isChampion, KIT_CALLINGS, type Kit } from './champions.ts'
import { choicesFor, objectionTo } from './declaring.ts'
import {
  type Duel,
  type Duelist,
  type Scene,
  type Secret,
  sceneOf,
  viewpointOf,
  withPowersSettled,
} from './duel.ts'
import { FIRST, LATEST } from './editions.ts'
import type { Event } from './events.ts'
import { placeInWing, startingPlace } from './ground.ts'
import { namingOnly } from './loans.ts'
import type { Move } from './moves.ts'
import { narrate } from './narrate.ts'
import { USUAL } from './ready-made.ts'
import { resolveRound } from './round.ts'
import { hasSheet, kitSchema, moveSchema, type Rules, type Setup, setupSchema } from './setup.ts'
import { hpLeft } from './sheet.ts'

function startDuel(setup: Setup, rules: Rules, placeOf: typeof startingPlace): Duel {
  const sides = sidesOf(setup)
  const duelists = setup.duelists.map((duelist, seat): Duelist => {
    const filled = hasSheet(duelist) ? duelist : { ...duelist, ...USUAL['magic-user'] }
    const { name, side, veiled, ...sheet } = filled
    return {
      name: name ?? null,
      side: inSeat(sides, seat),
      veiled,
      sheet,
      place: placeOf(sides, seat, rules.distance),
      out: null,
      fate: null,
      tower: null,
      supremacyUsed: false,
      quickened: false,
      afflictions: {},
      ...(filled !== duelist && { unchosen: true }),
      ...(!veiled && !rules.refereed && isChampion(sheet) && { champion: true }),
    }
  })
  return { rules, round: 0, duelists, result: null }
}

export const devices: Discipline<Setup, Duel, Move, Event, Scene, Secret> = {
  id: 'devices',
  title: 'Personal Devices',
  version: 2,
  earlier: [
    {
      version: 1,
      start(setup) {
        const { spellLevels: _, ...rules } = setup.rules
        return startDuel(setup, rules, placeInWing)
      },
      resolve: (duel, moves, input) => resolveRound(FIRST, duel, moves, input),
    },
  ],
  setup: setupSchema,
  move: moveSchema,
  kit: {
    schema: kitSchema,
    sealed: true,
    fill: ({ calling }: Kit, roll) => ({ calling: calling ?? pick(KIT_CALLINGS, roll) }),
  },
  campaign,

  ...SKIRMISH,

  admit(setup, seat, { kit = {} }) {
    const duelist = setup.duelists[seat]
    const { calling } = kitSchema.parse(kit)
    if (!duelist || hasSheet(duelist) || !calling) return setup
    return { ...setup, duelists: setup.duelists.with(seat, { ...duelist, ...CHAMPIONS[calling] }) }
  },

  start: (setup) => startDuel(setup, setup.rules, startingPlace),

  choices: (duel, seat) => choicesFor(viewpointOf(duel, seat)),
  objection: (duel, seat, move) => objectionTo(viewpointOf(duel, seat), move),
  resolve: (duel, moves, input) => resolveRound(LATEST, duel, moves, input),

  withdraw(duel, seats, by) {
    const duelists = withPowersSettled(putOut(duel.duelists, seats, by))
    return { ...duel, duelists, result: lastSideStanding(duelists, by) }
  },

  scene: sceneOf,
  secret: ({ duelists }, seat) => ({ sheet: namingOnly(inSeat(duelists, seat).sheet) }),

  tally: ({ duelists }) => ({
    hp: duelists.map(({ sheet }) => hpLeft(sheet)),
    spellcheck: duelists.map(({ afflictions }) => afflictions.spellchecked?.rounds ?? 0),
  }),

  habits: ({ action }) => [action],
  narrate,
}
