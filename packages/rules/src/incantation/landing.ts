import type { Dice } from '../dice.ts'
import { sumOf } from '../dice.ts'
import { damageOf, exposureOf, healingOf } from './casting.ts'
import { EFFECTS, type Effect, type Guard, SAVE, thirdOf } from './effects.ts'
import { identify } from './forge/identify.ts'
import { including, type Ledger } from './ledger.ts'
import { marksIn } from './marks.ts'
import type { Flight } from './speaking.ts'
import { hasProperty } from './wand.ts'

const FEET_A_LEVEL = 5
const THIRST = 2

interface Strike {
  ledger: Ledger
  flight: Flight
  /** The target, or the caster for an effect on the caster. */
  seat: number
  /** Dealt to that target, or to all of them. */
  damage: number
}

function unmask({ ledger, flight, seat }: Strike) {
  const target = ledger.after(seat)
  target.known = target.immunities
  target.seen = including(target.seen, ...target.held)
  ledger.tell({ type: 'immunities', seat, immunities: target.immunities })
  for (const index of target.held) {
    const wand = target.wands[index]
    if (wand) ledger.reveal(seat, index, identify(wand, flight.wand))
  }
  ledger.mark(seat, 'exposed')
}

const guarded = ({ ledger, seat }: Strike) => {
  const guard = ledger.guards.get(seat)
  if (guard) ledger.tell({ type: 'guard', seat, guard })
}

const WORKINGS: Record<Effect, (strike: Strike) => void> = {
  wall: guarded,
  leap: guarded,
  dispel: guarded,
  reveal: unmask,
  throw({ ledger, flight, seat }) {
    const told = flight.spell.aimed && !ledger.before(flight.seat).veiled
    ledger.mark(seat, 'thrown', 0, told ? FEET_A_LEVEL * flight.wand.level : undefined)
  },
  shock: ({ ledger, seat }) => ledger.mark(seat, 'shocked'),
  burn: ({ ledger, seat, damage }) => ledger.mark(seat, 'burning', thirdOf(damage)),
  drench: ({ ledger, seat }) => ledger.mark(seat, 'drenched'),
  inspire: ({ ledger, seat }) => ledger.mark(seat, 'inspired'),
  drain: ({ ledger, seat, damage }) => ledger.heal(seat, Math.floor(damage / 5)),
  trap: ({ ledger, seat, damage }) => ledger.mark(seat, 'trapped', Math.floor(damage / 2)),
  web: ({ ledger, seat }) => ledger.mark(seat, 'webbed'),
  ensnare: ({ ledger, seat }) => ledger.mark(seat, 'ensnared'),
  dominate({ ledger, seat }) {
    if (ledger.before(seat).humanoid) ledger.mark(seat, 'dominated')
  },
  tame: ({ ledger, seat }) =>
    ledger.mark(seat, ledger.before(seat).humanoid ? 'shrunk' : 'dominated'),
  // It works once every spell has landed, so that seat order decides nothing.
  steady: ({ ledger, seat }) => ledger.steadied.add(seat),
  petrify({ ledger, seat }) {
    if (ledger.before(seat).kind !== 'water elemental') return
    ledger.after(seat).hp = Number.NEGATIVE_INFINITY
    ledger.tell({ type: 'petrified', seat })
  },
}

function guardAgainst({ spell, recalled }: Flight, guard: Guard | undefined): Guard | null {
  const stops = { leap: spell.aimed, wall: !spell.aimed, dispel: recalled }
  return guard && stops[guard] ? guard : null
}

/** Gives the damage dealt, and whether the target is immune to the primary word. */
function hit(ledger: Ledger, flight: Flight, seat: number) {
  const { spell, wand, dice, targets, ruling } = flight
  const { marks, immunities } = ledger.before(seat)
  const struck = { immunities, marks: marksIn(marks) }
  const { warded, immune, affinities, times, over } = exposureOf(struck, spell, wand)
  const shrugged = immune.some((each) => each === spell.lead)
  if (warded.length > 0) ledger.reveal(flight.seat, flight.index, ['piercing'])
  if (spell.lead && dice.length === 0) return { damage: 0, shrugged }

  const guard = spell.lead && guardAgainst(flight, ledger.guards.get(seat))
  const damage = spell.lead
    ? damageOf({
        rolled: sumOf(dice),
        wand,
        affinities,
        targets: targets.length,
        times: times * (ruling.verdict === 'Double damage' ? 2 : 1),
        over: over * (guard ? 2 : 1) * (ruling.verdict === 'Half damage' ? 2 : 1),
      })
    : 1
  const target = ledger.after(seat)
  target.known = including(target.known, ...immune)
  const amount = ledger.harm(seat, damage)
  ledger.tell({ type: 'hit', seat, by: flight.seat, amount, immune, guard })
  return { damage, shrugged }
}

function strike(ledger: Ledger, flight: Flight, seat: number, roll: Dice): number {
  const { wand, spell, dice } = flight
  if (flight.healing) {
    ledger.heal(seat, healingOf(sumOf(dice), wand))
    return 0
  }
  const { damage, shrugged } = hit(ledger, flight, seat)
  const effects = flight.effects.filter((effect) => EFFECTS[effect].on === 'targets')
  if (shrugged || effects.length === 0) return damage
  const die = spell.aimed || effects.includes('steady') ? 0 : roll(30)
  if (die >= SAVE) ledger.tell({ type: 'saved', seat, die })
  else for (const effect of effects) WORKINGS[effect]({ ledger, flight, seat, damage })
  return damage
}

export function land(ledger: Ledger, flight: Flight, roll: Dice) {
  const { seat, index, wand, spell, recalled, die, targets } = flight
  const { veiled, marks } = ledger.before(seat)
  const dice = veiled ? [] : flight.dice
  ledger.tell({ type: 'cast', seat, spell, recalled, die, dice, targets })
  if (die) ledger.reveal(seat, index, ['steady', 'wayward'])
  if (flight.dice.length > 0) ledger.reveal(seat, index, ['keen', 'feeble'])

  const damage = sumOf(targets.map((target) => strike(ledger, flight, target, roll)))
  for (const effect of flight.effects) {
    if (EFFECTS[effect].on === 'caster') WORKINGS[effect]({ ledger, flight, seat, damage })
  }

  if (spell.aimed) ledger.toll(seat, 'trapped', marks.trapped)
  if (hasProperty(wand, 'vampiric') && thirdOf(damage) > 0) {
    ledger.reveal(seat, index, ['vampiric'])
    ledger.heal(seat, thirdOf(damage))
  }
  if (hasProperty(wand, 'thirsty')) {
    ledger.reveal(seat, index, ['thirsty'])
    ledger.toll(seat, 'thirsty', THIRST)
  }
}
