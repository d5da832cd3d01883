import type { Dice } from '../dice.ts'
import { sumOf } from '../dice.ts'
import type { Affinity } from './affinities.ts'
import { allowsSave, damageOf, exposureOf, healingOf, hindranceTo } from './casting.ts'
import { editionOf, inVersion1 } from './editions.ts'
import { EFFECTS, type Effect, type Guard, markLeftBy, SAVE, thirdOf } from './effects.ts'
import type { Event } from './events.ts'
import { identify } from './forge/identify.ts'
import { including, type Ledger } from './ledger.ts'
import type { Mark, Marks } from './marks.ts'
import type { Flight } from './speaking.ts'
import { THIRST } from './unique.ts'
import { hasProperty, shareOf, type Wand } from './wand.ts'
import { wardStops } from './wards.ts'

const FEET_A_LEVEL = 5

const borne = (marks: Marks) => Object.keys(marks) as Mark[]

interface Strike {
  ledger: Ledger
  flight: Flight
  /** The target, or the caster for an effect on the caster. */
  seat: number
  /** Dealt to that target, or to all of them. */
  damage: number
}

/** A wand that bears Blaspheme is a religious object (house), and so defies plain Revelation. */
const isRelic = (wand: Wand | undefined) => wand !== undefined && shareOf(wand, 'blaspheme') > 0

function show({ ledger, flight, seat }: Strike, wands: readonly number[]) {
  const target = ledger.after(seat)
  target.seen = including(target.seen, ...wands)
  for (const index of wands) {
    const wand = target.wands[index]
    if (wand) ledger.reveal(seat, index, identify(wand, flight.wand))
  }
}

function unmask(strike: Strike) {
  const { ledger, seat } = strike
  const target = ledger.after(seat)
  target.known = target.immunities
  ledger.tell({ type: 'immunities', seat, immunities: target.immunities })
  show(
    strike,
    target.held.filter((index) => inVersion1(ledger.duel) || !isRelic(target.wands[index])),
  )
  ledger.mark(seat, 'exposed')
}

function findRelics(strike: Strike) {
  const { ledger, seat } = strike
  const relics = ledger.after(seat).wands.flatMap((wand, index) => (isRelic(wand) ? index : []))
  ledger.tell({ type: 'relics', seat, count: relics.length })
  show(strike, relics)
}

function subdue({ ledger, flight, seat }: Strike) {
  ledger.mark(seat, 'dominated')
  const target = ledger.after(seat)
  if ('dominated' in target.marks && !inVersion1(ledger.duel)) target.masters.push(flight.seat)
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
  relics: findRelics,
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
  tangle: ({ ledger, seat }) => ledger.mark(seat, 'tangled'),
  web: ({ ledger, seat }) => ledger.mark(seat, 'webbed'),
  ensnare: ({ ledger, seat }) => ledger.mark(seat, 'ensnared'),
  dominate: (strike) => strike.ledger.before(strike.seat).humanoid && subdue(strike),
  tame(strike) {
    const { ledger, seat } = strike
    if (ledger.before(seat).humanoid) ledger.mark(seat, 'shrunk')
    else subdue(strike)
  },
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

/** Gives the damage dealt, and the parts of the spell that the target is immune to. */
function hit(ledger: Ledger, flight: Flight, seat: number) {
  const { spell, wand, dice, targets, ruling } = flight
  const { marks, immunities } = ledger.before(seat)
  const struck = { immunities, marks: borne(marks) }
  const { warded, immune, affinities, times, over } = exposureOf(struck, spell, wand)
  if (warded.length > 0) ledger.reveal(flight.seat, flight.index, ['piercing'])
  if (spell.lead && dice.length === 0) return { damage: 0, immune }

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
  // A sheet may name an immunity twice, and so may what a Revelation has shown of it.
  target.known = [...new Set([...target.known, ...immune])]
  const amount = ledger.harm(seat, damage)
  ledger.tell({ type: 'hit', seat, by: flight.seat, amount, immune, guard })
  return { damage, immune }
}

/** Those of a spell's effects that nothing about this target stops. */
function effectsOn(ledger: Ledger, flight: Flight, seat: number, immune: readonly Affinity[]) {
  const effects = flight.effects.filter((effect) => EFFECTS[effect].on === 'targets')
  if (inVersion1(ledger.duel))
    return immune.some((each) => each === flight.spell.lead) ? [] : effects
  const { humanoid, marks } = ledger.before(seat)
  const target = ledger.after(seat)
  return effects.filter((effect) => {
    const mark = markLeftBy(effect, target)
    const why = hindranceTo(effect, { humanoid, marks: borne(marks) }, immune)
    if (!mark || !why) return true
    target.known = including(target.known, ...immune.filter((each) => each === why))
    ledger.explain({ type: 'withheld', seat, mark, why })
    return false
  })
}

function strike(ledger: Ledger, flight: Flight, seat: number, roll: Dice): number {
  const { wand, spell, dice, seat: by } = flight
  if (flight.healing) {
    ledger.heal(seat, healingOf(sumOf(dice), wand))
    return 0
  }
  if (ledger.before(by).masters.includes(seat)) {
    ledger.tell({ type: 'spared', seat, by })
    return 0
  }
  const kindly = flight.effects.includes('steady')
  if (!kindly && wardStops(ledger.duel, ledger.wards.get(seat), spell, wand)) {
    ledger.tell({ type: 'warded', seat, by })
    return 0
  }
  const { damage, immune } = hit(ledger, flight, seat)
  const effects = effectsOn(ledger, flight, seat, immune)
  if (effects.length === 0) return damage
  const die = allowsSave(ledger.duel, spell, effects, ledger.before(seat)) ? roll(30) : 0
  if (die >= SAVE) ledger.tell({ type: 'saved', seat, die })
  else for (const effect of effects) WORKINGS[effect]({ ledger, flight, seat, damage })
  return damage
}

export function land(ledger: Ledger, flight: Flight, roll: Dice) {
  const { seat, index, wand, spell, recalled, die, targets } = flight
  const { veiled, marks } = ledger.before(seat)
  const dice = veiled ? [] : flight.dice
  const { name } = editionOf(ledger.duel).entryOf(spell)
  const cast: Event = { type: 'cast', seat, spell, recalled, die, dice, targets }
  if (!inVersion1(ledger.duel)) cast.name = name
  ledger.tell(cast)
  if (die) ledger.reveal(seat, index, ['steady', 'wayward'])
  if (flight.dice.length > 0) ledger.reveal(seat, index, ['keen', 'feeble'])

  const damage = sumOf(targets.map((target) => strike(ledger, flight, target, roll)))
  for (const effect of flight.effects) {
    if (EFFECTS[effect].on === 'caster') WORKINGS[effect]({ ledger, flight, seat, damage })
  }
  if (ledger.wards.has(seat)) ledger.tell({ type: 'ward', seat, aimed: spell.aimed })
  if (flight.barredBy) ledger.explain({ type: 'unguarded', seat, mark: flight.barredBy })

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
