import type { Dice } from '../dice.ts'
import { sumOf } from '../dice.ts'
import { inSeat } from '../skirmish/seats.ts'
import { foesOf } from '../skirmish/sides.ts'
import type { Duelist } from './duel.ts'
import type { Happening, Strike, Throw } from './events.ts'
import { lose, resistanceOf } from './magician.ts'
import { hinders } from './moves.ts'
import { judgeContest, throwFudge } from './rolls.ts'
import {
  type Attack,
  BRACE_BONUS,
  type Effect,
  POISE_BONUS,
  RATTLE_PENALTY,
  RESISTED_BY,
  type SpellId,
} from './spells.ts'

/** A spell whose casting roll has worked. */
export interface Working {
  seat: number
  spell: SpellId | null
  effect: Effect
  target: number
  power: number
  irresistible: boolean
}

/** A round while it is being worked out. Nothing outside `resolveRound` sees it change. */
export interface Clash {
  before: readonly Duelist[]
  after: Duelist[]
  events: Happening[]
  roll: Dice
  bracing: Set<number>
  /** The seats whose readied Fudge point is still unspent. */
  fudging: Set<number>
  /** The seats that a breach would catch. */
  exposed: Set<number>
}

/** Spends the Fudge point if one was needed, and gives the throw as all may see it. */
export function settleThrow(
  clash: Clash,
  seat: number,
  level: number,
  dice: number[],
  fudged: boolean,
): Throw {
  const duelist = inSeat(clash.after, seat)
  if (fudged) {
    clash.fudging.delete(seat)
    duelist.sheet = { ...duelist.sheet, fudgePoints: duelist.sheet.fudgePoints - 1 }
  }
  return { dice, fudged, result: duelist.veiled ? null : level + sumOf(dice) + Number(fudged) }
}

function wound(clash: Clash, seat: number, levels: number) {
  const duelist = inSeat(clash.after, seat)
  duelist.sheet = lose(duelist.sheet, 'wounds', levels)
}

function oppose(clash: Clash, { seat, power }: Working, { form }: Attack, target: number) {
  const trait = RESISTED_BY[form]
  const braced = clash.bracing.has(target)
  const level = resistanceOf(inSeat(clash.before, target).sheet, trait) + (braced ? BRACE_BONUS : 0)
  const attacking = throwFudge(clash.roll)
  const resisting = throwFudge(clash.roll)
  const { lands, casterFudged, targetFudged } = judgeContest(
    { level: power, fudge: clash.fudging.has(seat) },
    // A point goes to its owner's own move, so the order of the seats cannot divert it.
    { level, fudge: braced && clash.fudging.has(target) },
    sumOf(attacking) - sumOf(resisting),
  )
  const contest = {
    trait,
    caster: settleThrow(clash, seat, power, attacking, casterFudged),
    target: settleThrow(clash, target, level, resisting, targetFudged),
  }
  return { lands, contest }
}

function strike(clash: Clash, working: Working, attack: Attack, target: number): Strike {
  const { seat, spell } = working
  const { lands, ...rolled } = working.irresistible
    ? { lands: true }
    : oppose(clash, working, attack, target)
  const event: Strike = { type: 'strike', seat, spell, target, outcome: 'resisted', ...rolled }
  if (!lands) return event

  const { harm, holds, rattles, leeches } = attack
  const struck = inSeat(clash.after, target)
  // Nobody is held two rounds running, or one spell could shut a foe out for good.
  const held =
    holds && !inSeat(clash.before, target).held && hinders(holds, struck.sheet.restrictions)
  wound(clash, target, harm)
  if (held) struck.held = holds
  if (rattles) struck.edge -= RATTLE_PENALTY
  return {
    ...event,
    outcome: 'hit',
    harm,
    ...(held && { held: holds }),
    ...(rattles && { rattled: true }),
    ...(leeches && { leeched: true }),
  }
}

/** Gives the seats whose spells were broken. */
function breach(clash: Clash, workings: readonly Working[]): number[] {
  return workings.flatMap(({ seat, spell, target, effect }) => {
    if (effect.kind !== 'breach') return []
    if (!clash.exposed.has(target)) {
      clash.events.push({ type: 'strike', seat, spell, target, outcome: 'wasted' })
      return []
    }
    const { harm } = effect
    wound(clash, target, harm)
    inSeat(clash.after, target).begun = null
    clash.events.push({ type: 'strike', seat, spell, target, outcome: 'breached', harm })
    return [target]
  })
}

function attackAll(clash: Clash, workings: readonly Working[]) {
  const poised = new Set<number>()
  const mending: [seat: number, levels: number][] = []
  const land = (working: Working, attack: Attack, target: number) => {
    const event = strike(clash, working, attack, target)
    clash.events.push(event)
    if (event.leeched) mending.push([working.seat, attack.leeches ?? 0])
  }
  for (const working of workings) {
    const { seat, spell, effect: attack } = working
    if (attack.kind !== 'attack') continue
    for (const target of attack.area ? foesOf(clash.before, seat) : [working.target]) {
      const guards = workings.flatMap(({ effect, ...guard }) =>
        effect.kind === 'guard' && effect.against === attack.form && guard.target === target
          ? [{ ...guard, effect }]
          : [],
      )
      const mirror = guards.find(({ effect }) => effect.reflects)
      if (guards.length === 0) {
        land(working, attack, target)
        continue
      }
      const outcome = mirror ? 'reflected' : 'stopped'
      clash.events.push({ type: 'strike', seat, spell, target, outcome })
      if (mirror) land({ ...mirror, spell }, attack, seat)
      else poised.add(target)
    }
  }
  for (const seat of poised) inSeat(clash.after, seat).edge += POISE_BONUS
  for (const [seat, levels] of mending) wound(clash, seat, -levels)
}

function bestow(clash: Clash, { seat, spell, target, effect }: Working) {
  if (effect.kind === 'attack' || effect.kind === 'breach') return
  if (effect.kind === 'mend') wound(clash, target, -effect.levels)
  if (effect.kind === 'empower') inSeat(clash.after, target).edge += effect.bonus
  clash.events.push({ type: 'boon', seat, spell, target, effect })
}

/** Breaches come first, then guards, then attacks, and last whatever mends or empowers. */
export function workSpells(clash: Clash, cast: readonly Working[]) {
  const broken = breach(clash, cast)
  const workings = cast.filter(({ seat }) => !broken.includes(seat))
  for (const each of workings) if (each.effect.kind === 'guard') bestow(clash, each)
  attackAll(clash, workings)
  for (const each of workings) if (each.effect.kind !== 'guard') bestow(clash, each)
}
