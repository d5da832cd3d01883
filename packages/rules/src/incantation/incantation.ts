import type { Discipline, Entrant } from '../discipline.ts'
import { SKIRMISH } from '../skirmish/seats.ts'
import { seatsAsSides } from '../skirmish/sides.ts'
import { campaign } from './campaign.ts'
import { type Caster, type Duel, duelistAt, startDuel } from './duel.ts'
import { FIRST_RACK } from './editions.ts'
import type { Event } from './events.ts'
import { kitSchema } from './kit.ts'
import { choices, habitsOf, objection } from './moves.ts'
import { narrate } from './narrate.ts'
import { fillKit, RACK, wandsBrought } from './rack.ts'
import { resolveRound } from './round.ts'
import { casterOf, type Scene, sceneOf } from './scene.ts'
import { moveSchema, type Setup, setupSchema } from './setup.ts'
import type { Move } from './sheet.ts'
import { withKindsVeiled, withMemoriesVeiled } from './veil.ts'
import { wandSchema } from './wand-schema.ts'

const ownCaster = (duel: Duel, seat: number) => casterOf(duelistAt(duel, seat))

const admitFrom =
  (rack: typeof RACK) =>
  (setup: Setup, seat: number, { kit = {}, gear = [] }: Entrant) => {
    const duelist = setup.duelists[seat]
    if (!duelist) return setup
    const { wands: racked = [], immunity } = kitSchema.parse(kit)
    const forged = gear.map((wand) => wandSchema.parse(wand))
    const wands = wandsBrought(racked, forged, rack)
    const brought = {
      ...(!duelist.wands && wands.length > 0 && { wands }),
      ...(!duelist.immunities && immunity && { immunities: [immunity] }),
    }
    return { ...setup, duelists: setup.duelists.with(seat, { ...duelist, ...brought }) }
  }

export const incantation: Discipline<Setup, Duel, Move, Event, Scene, Caster> = {
  id: 'incantation',
  title: 'Wand Incantations',
  version: 2,
  earlier: [
    {
      version: 1,
      admit: admitFrom(FIRST_RACK),
      start: (setup) => startDuel(setup, seatsAsSides(setup)),
      scene: sceneOf,
      secret: ownCaster,
    },
  ],
  setup: setupSchema,
  move: moveSchema,
  kit: { schema: kitSchema, fill: fillKit },
  campaign,

  ...SKIRMISH,

  admit: admitFrom(RACK),
  start: (setup) => ({ ...startDuel(setup), version: 2 }),
  choices,
  objection,
  resolve: resolveRound,

  scene: (duel) => withKindsVeiled(sceneOf(duel), duel),
  secret: (duel, seat) => withMemoriesVeiled(ownCaster(duel, seat), duel),

  tally: (duel) => ({
    hp: sceneOf(duel).duelists.map(({ health, condition }) => health?.hp ?? condition),
  }),

  habits: habitsOf,
  narrate,
}
