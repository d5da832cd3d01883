import type { Dice } from '../dice.ts'
import type { Question } from '../discipline.ts'
import { inSeat } from '../skirmish/seats.ts'
import { type Attack, type Guard, limitOn } from './deflection.ts'
import { type Device, endOf, works } from './device.ts'
import type { Affliction, Duelist, Fate } from './duel.ts'
import type { Check, Effect, Event } from './events.ts'
import type { Rules } from './setup.ts'
import { hpLeft, isUnseen, type Sheet, wounded } from './sheet.ts'

/** What differs in a round between the versions of the rules. */
export interface Edition {
  /** What becomes of a foe whom a cleric's Lordly Supremacy lays prostrate. */
  grovel(fray: Fray, seat: number, cleric: number): void
  /** The points that a healing is told as. */
  healing(thrown: number, patient: Duelist): number
  /** The devices that are seen to go with one who falls. */
  vanishing(sheet: Sheet): Device[]
}

/** A round under way: a working copy of the duelists, changed turn by turn. */
export interface Fray {
  edition: Edition
  rules: Rules
  duelists: Duelist[]
  guards: Map<number, Guard>
  roll: Dice
  /** Those not yet used. */
  answers: string[]
  /** Of the turns already taken. */
  events: Event[]
  /** Of the turn being taken. */
  effects: Effect[]
}

/** Thrown to stop the round, which is resolved anew once there is an answer. */
export class Unanswered {
  readonly question: Question
  constructor(question: Question) {
    this.question = question
  }
}

/** Gives the value of the option chosen. With only one, nobody is asked. */
export function ask<T>(
  fray: Fray,
  seat: number,
  prompt: string,
  offers: Map<string, T>,
  shown?: Pick<Question, 'aims' | 'sofar'>,
): [string, T] {
  const [first, ...rest] = offers
  if (!first) throw new RangeError('A question needs an option')
  if (rest.length === 0) return first
  const answer = fray.answers.shift()
  if (answer === undefined) {
    const others = rest.map(([label]) => label)
    throw new Unanswered({ seat, prompt, options: [first[0], ...others], ...shown })
  }
  return rest.find(([label]) => label === answer) ?? first
}

export function rollDice({ roll }: Fray, count: number, sides: number) {
  let total = 0
  for (let thrown = 0; thrown < count; thrown++) total += roll(sides)
  return total
}

export const isAnyVeiled = (fray: Fray, ...seats: number[]) =>
  seats.some((seat) => inSeat(fray.duelists, seat).veiled)

export const checkOf = (roll: number, needs: number, veiled: boolean): Check => ({
  roll,
  needs: veiled ? null : needs,
  passed: roll >= needs,
})

export function fell(fray: Fray, seat: number, fate: Fate) {
  const duelist = inSeat(fray.duelists, seat)
  duelist.out = 'defeat'
  duelist.fate = fate
  fray.effects.push({ type: 'fell', seat, fate })
  for (const device of fray.edition.vanishing(duelist.sheet)) {
    fray.effects.push({ type: 'vanished', seat, kind: device.kind, end: endOf(device) })
  }
}

export const deathOf = ({ sheet }: Duelist): Fate =>
  sheet.nature === 'living' ? 'slain' : 'destroyed'

export function hurt(fray: Fray, seat: number, damage: number) {
  const duelist = inSeat(fray.duelists, seat)
  duelist.sheet = wounded(duelist.sheet, damage)
  fray.effects.push({ type: 'hurt', seat, damage })
  if (hpLeft(duelist.sheet) === 0) fell(fray, seat, deathOf(duelist))
}

/** A second casting starts the duration again. */
export function afflict(
  fray: Fray,
  seat: number,
  kind: Affliction,
  rounds: number,
  secret = false,
) {
  const duelist = inSeat(fray.duelists, seat)
  duelist.afflictions = { ...duelist.afflictions, [kind]: { rounds, secret } }
  fray.effects.push({ type: 'afflicted', seat, kind, rounds: secret ? null : rounds })
}

/** Using a device in any way but to deflect puts it in hand. */
export function takeUp(duelist: Duelist, sort: (device: Device) => boolean) {
  if (duelist.sheet.devices.every(({ inHand }) => inHand)) return
  const devices = duelist.sheet.devices.map((device) =>
    works(device) && sort(device) ? { ...device, inHand: true } : device,
  )
  duelist.sheet = { ...duelist.sheet, devices }
}

/** The guard that meets an attack on this seat. One that cannot is told with its limit. */
export function guardAgainst(fray: Fray, seat: number, attack: Attack): Guard | null {
  const guard = fray.guards.get(seat)
  if (!guard) return null
  const { afflictions, sheet } = inSeat(fray.duelists, seat)
  const attacker = inSeat(fray.duelists, attack.from).sheet
  const beyond = attack.beyond ?? (isUnseen(attacker) ? 'unseen' : null)
  const helpless = afflictions.bound || afflictions.stunned ? 'helpless' : null
  const dropped = sheet.devices.some(({ inHand }) => inHand) ? null : 'hand'
  const limit = limitOn(guard, { ...attack, beyond }) ?? helpless ?? dropped
  if (limit) fray.effects.push({ type: 'limit', seat, limit })
  return limit ? null : guard
}
