import type { Discipline } from '../discipline.ts'
import { RANK_TITLES } from '../ranks.ts'
import { campaign } from './campaign.ts'
import { asSeat, bySeat, type Duel, other, SEATS, startDuel } from './duel.ts'
import type { Exchange } from './exchange.ts'
import { KINDS, type Kind, movesOf, type Pick } from './moves.ts'
import { narrate } from './narrate.ts'
import { openRules } from './open-rules.ts'
import { mayPair, seer } from './perks.ts'
import { resume } from './resume.ts'
import { resolveRound } from './round.ts'
import { moveForms, pickSchema, type Setup, setupSchema } from './setup.ts'
import { type SeenScene, sceneOf, type Vitals, vitalsOf } from './veil.ts'

export interface Secret {
  /** What a Grand Master learns of the opponent's first move. */
  foresight?: Kind
  /** A veiled duelist's own numbers. */
  vitals?: Vitals
}

export const wizardly: Discipline<Setup, Duel, Pick, Exchange, SeenScene, Secret> = {
  id: 'wizardly',
  title: 'Wizardly Duel',
  version: openRules.version,
  setup: setupSchema,
  move: pickSchema,
  moveForms,
  campaign,

  sides: () => [...SEATS],

  admit(setup, seat, { rank }) {
    const duelist = setup.duelists[asSeat(seat)]
    if (duelist.rank || !rank) return setup
    const duelists: Setup['duelists'] = [...setup.duelists]
    duelists[seat] = { ...duelist, rank }
    return { ...setup, duelists }
  },

  start: startDuel,
  resume,
  result: (duel) => duel.result,

  lockOrder({ duelists }) {
    const last = seer(duelists)
    return last === null ? [[...SEATS]] : [[other(last)], [last]]
  },

  choices: openRules.choices,

  objection({ duelists }, seat, pick) {
    const duelist = duelists[asSeat(seat)]
    if (typeof pick === 'string' || mayPair(duelist)) return null
    return `only a Master may name two moves, and this duelist is ${RANK_TITLES[duelist.rank]}`
  },

  resolve(duel, moves, { roll }) {
    const picks = bySeat((seat) => moves[seat] ?? null)
    return resolveRound(duel, picks, roll)
  },

  withdraw(duel, seats, by) {
    const winner = SEATS.find((seat) => !seats.includes(seat)) ?? null
    return { ...duel, result: { winner, by } }
  },

  scene: sceneOf,

  secret({ duelists }, seat, locked) {
    const pick = seer(duelists) === seat ? locked[other(asSeat(seat))] : null
    const foreseen = pick ? { foresight: KINDS[movesOf(pick)[0]] } : null
    const own = duelists[asSeat(seat)]
    return own.veiled ? { ...foreseen, vitals: vitalsOf(own) } : foreseen
  },

  tally: ({ duelists }) => ({
    prestige: duelists.map(({ prestige }) => prestige),
    damage: duelists.map(({ damage }) => damage),
  }),

  habits: movesOf,
  narrate,
}
