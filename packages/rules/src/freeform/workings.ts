import { sumOf } from '../dice.ts'
import { inSeat } from '../skirmish/seats.ts'
import { type Clash, mend, settleThrow, type Working, wound } from './clash.ts'
import type { Aid } from './duel.ts'
import type { Boon, Strike } from './events.ts'
import { resistanceOf } from './magician.ts'
import { hinders, targetsOf } from './moves.ts'
import { judgeContest, throwFudge } from './rolls.ts'
import {
  type Attack,
  BRACE_BONUS,
  LASTING_ROUNDS,
  POISE_BONUS,
  RATTLE_PENALTY,
  RESISTED_BY,
  TOUCH_PENALTY,
} from './spells.ts'

const reachedBy = (clash: Clash, { seat, effect, target }: Working) =>
  effect.area ? targetsOf(clash.before, seat, effect) : [target]

/** Tells of a strike. What it goes on to do is added to the event that this gives. */
function report(
  clash: Clash,
  { seat, billing }: Working,
  target: number,
  outcome: Strike['outcome'],
) {
  const event: Strike = { type: 'strike', seat, spell: billing.spell, target, outcome }
  if (billing.own) event.own = billing.own
  clash.events.push(event)
  return event
}

function oppose(clash: Clash, { seat, power }: Working, { form }: Attack, event: Strike): boolean {
  const { target } = event
  const trait = RESISTED_BY[form]
  const { bracing, touching, fudging } = inSeat(clash.stances, target)
  const footing = bracing ? BRACE_BONUS : touching ? -TOUCH_PENALTY : 0
  const level = resistanceOf(inSeat(clash.before, target).sheet, trait) + footing
  const attacking = throwFudge(clash.roll)
  const resisting = throwFudge(clash.roll)
  const { lands, casterFudged, targetFudged } = judgeContest(
    { level: power, fudge: inSeat(clash.stances, seat).fudging },
    // A point goes to its owner's own move, so the order of the seats cannot divert it.
    { level, fudge: bracing && fudging },
    sumOf(attacking) - sumOf(resisting),
  )
  event.contest = {
    trait,
    caster: settleThrow(clash, seat, power, attacking, casterFudged),
    target: settleThrow(clash, target, level, resisting, targetFudged),
  }
  return lands
}

function strike(clash: Clash, working: Working, attack: Attack, target: number): Strike {
  const event = report(clash, working, target, 'resisted')
  if (!working.irresistible && !oppose(clash, working, attack, event)) return event

  const { harm, holds, rattles, leeches, lasts } = attack
  const struck = inSeat(clash.after, target)
  event.outcome = 'hit'
  event.harm = harm
  wound(clash, target, harm)
  // Nobody is held two rounds running, or one spell could shut a foe out for good.
  if (holds && !inSeat(clash.before, target).held && hinders(holds, struck.sheet.restrictions)) {
    struck.held = holds
    event.held = holds
  }
  if (rattles) {
    struck.edge -= rattles
    event.rattled = true
    if (rattles > RATTLE_PENALTY) event.penalty = rattles
  }
  if (leeches) event.leeched = true
  if (lasts) {
    event.lasts = rattles ? 'rattle' : 'wound'
    // Of two that land together the worse stays, whichever seat cast it.
    if (struck.ill?.kind !== 'wound') struck.ill = { kind: event.lasts, rounds: LASTING_ROUNDS }
  }
  return event
}

/** Gives whether it broke the spell that the target was casting. */
function breach(clash: Clash, working: Working, harm: number, target: number): boolean {
  const stance = inSeat(clash.stances, target)
  stance.dispelled = inSeat(clash.before, target).aid !== null
  if (stance.dispelled) report(clash, working, target, 'dispelled')
  else if (!stance.exposed) report(clash, working, target, 'wasted')
  if (!stance.exposed) return false
  wound(clash, target, harm)
  inSeat(clash.after, target).begun = null
  report(clash, working, target, 'breached').harm = harm
  return true
}

/** What meets an attack: a working that sends it back, a ward, or nothing. */
function guardAgainst(clash: Clash, workings: readonly Working[], attack: Attack, target: number) {
  if (attack.pierces) return null
  const { aid } = inSeat(clash.before, target)
  let warded = aid?.kind === attack.form && !inSeat(clash.stances, target).dispelled
  for (const working of workings) {
    const { effect } = working
    if (effect.kind !== 'guard' || effect.against !== attack.form) continue
    if (!reachedBy(clash, working).includes(target)) continue
    if (effect.reflects) return working
    warded = true
  }
  return warded ? 'ward' : null
}

function attackAll(clash: Clash, workings: readonly Working[]) {
  const poised: number[] = []
  const draining: [Strike, levels: number][] = []
  const land = (working: Working, attack: Attack, target: number) => {
    const event = strike(clash, working, attack, target)
    if (event.leeched) draining.push([event, attack.leeches ?? 0])
  }
  for (const working of workings) {
    const { seat, billing, effect: attack } = working
    if (attack.kind !== 'attack') continue
    for (const target of reachedBy(clash, working)) {
      const guard = guardAgainst(clash, workings, attack, target)
      if (guard === null) land(working, attack, target)
      else if (guard === 'ward') {
        report(clash, working, target, 'stopped')
        if (!poised.includes(target)) poised.push(target)
      } else {
        report(clash, working, target, 'reflected')
        land({ ...guard, billing }, attack, seat)
      }
    }
  }
  for (const seat of poised) inSeat(clash.after, seat).edge += POISE_BONUS
  for (const [event, levels] of draining) Object.assign(event, mend(clash, event.seat, levels))
}

const aidOf = (effect: Boon['effect']): Aid =>
  effect.kind === 'guard' ? effect.against : effect.kind === 'mend' ? 'mend' : 'kindle'

function bestow(clash: Clash, working: Working) {
  const { seat, billing, effect } = working
  if (effect.kind === 'attack' || effect.kind === 'breach') return
  for (const target of reachedBy(clash, working)) {
    const event: Boon = { type: 'boon', seat, spell: billing.spell, target, effect }
    const aided = inSeat(clash.after, target)
    if (billing.own) event.own = billing.own
    if (effect.kind === 'mend') {
      Object.assign(event, mend(clash, target, effect.levels))
      inSeat(clash.stances, target).tended = true
    }
    if (effect.kind === 'empower') aided.edge += effect.bonus
    if (effect.lasts) aided.aid = { kind: aidOf(effect), rounds: LASTING_ROUNDS }
    clash.events.push(event)
  }
}

/** Breaches come first, then guards, then attacks, and last whatever mends or empowers. */
export function workSpells(clash: Clash, cast: readonly Working[]) {
  let workings = cast
  for (const working of cast) {
    const { effect } = working
    if (effect.kind !== 'breach') continue
    for (const target of reachedBy(clash, working)) {
      if (!breach(clash, working, effect.harm, target)) continue
      workings = workings.filter(({ seat }) => seat !== target)
    }
  }
  for (const each of workings) if (each.effect.kind === 'guard') bestow(clash, each)
  attackAll(clash, workings)
  for (const each of workings) if (each.effect.kind !== 'guard') bestow(clash, each)
}
