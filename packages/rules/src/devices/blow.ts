import { inSeat } from '../skirmish/seats.ts'
import { type Guard, reaches, type Threat } from './deflection.ts'
import { isWeapon } from './device.ts'
import { towerAgainst } from './duel.ts'
import type { BlowManner } from './events.ts'
import { checkOf, type Fray, guardAgainst, hurt, isAnyVeiled, takeUp } from './fray.ts'
import { feetBetween, placeToward } from './ground.ts'
import { armsOf, isUnseen, type Sheet } from './sheet.ts'
import { isMelee, REACH, WEAPONS } from './weapons.ts'

const CRITICAL = 20
export const BACKSTAB = { bonus: 4, times: 2 }
export const UNSEEN_PENALTY = 4

/** How the next blow of an attack, or a smash, is struck. */
export function mannerOf(sheet: Sheet, smash: boolean): BlowManner {
  if (smash) return 'smash'
  const unnoticed = sheet.calling === 'thief' && sheet.hidden
  return unnoticed && isMelee(armsOf(sheet).weapon) ? 'backstab' : 'plain'
}

export const bonusToHit = (plus: number, backstab: boolean, atUnseen: boolean) =>
  plus + (backstab ? BACKSTAB.bonus : 0) - (atUnseen ? UNSEEN_PENALTY : 0)

/** `face` is what the weapon's die shows. */
export function blowDamage(face: number, plus: number, sheet: Sheet, manner: BlowManner) {
  const damage = Math.max(1, face + plus + sheet.damageBonus)
  if (manner === 'smash') return damage + (sheet.smash ?? 0)
  return manner === 'backstab' ? damage * BACKSTAB.times : damage
}

/** A natural 1 always misses, and a natural 20 always hits. */
export const neededToHit = (toHit: number, ac: number, bonus: number) =>
  Math.max(2, Math.min(CRITICAL, toHit - ac - bonus))

/** Settles a deflection that worked, with what it earns a master and a grand master. */
export function deflected(fray: Fray, seat: number, from: number, guard: Guard, threat: Threat) {
  const duelist = inSeat(fray.duelists, seat)
  const quickened = reaches(guard.device, 'master', threat)
  duelist.quickened ||= quickened
  fray.effects.push({ type: 'deflected', seat, quickened })
  const inReach = feetBetween(duelist, inSeat(fray.duelists, from)) <= REACH
  if (inReach && reaches(guard.device, 'grand master', threat)) strike(fray, seat, from, 'riposte')
}

function strike(fray: Fray, seat: number, target: number, manner: BlowManner) {
  const [attacker, defender] = [inSeat(fray.duelists, seat), inSeat(fray.duelists, target)]
  if (attacker.out || defender.out) return
  const { sheet } = attacker
  const arms = armsOf(sheet)
  const barehanded = manner === 'riposte' && !isMelee(arms.weapon)
  const { weapon, plus } = barehanded ? ({ weapon: 'fists', plus: 0 } as const) : arms
  const backstab = manner === 'backstab'
  const bonus = bonusToHit(plus, backstab, isUnseen(defender.sheet))
  const needs = neededToHit(sheet.toHit, defender.sheet.ac - towerAgainst(defender, seat), bonus)
  const check = checkOf(fray.roll(20), needs, isAnyVeiled(fray, seat, target))
  fray.effects.push({ type: 'blow', seat: target, by: seat, weapon, check, manner })

  const beyond = backstab ? 'backstab' : null
  const guard = guardAgainst(fray, target, { from: seat, threat: 'blow', beyond })
  if (guard) {
    guard.spent = check.passed || !reaches(guard.device, 'expert', 'blow')
    if (!check.passed) {
      fray.effects.push({ type: 'guard', seat: target, outcome: guard.spent ? 'wasted' : 'kept' })
    } else if (check.roll === CRITICAL) {
      fray.effects.push({ type: 'limit', seat: target, limit: 'critical' })
    } else {
      deflected(fray, target, seat, guard, 'blow')
      return
    }
  }
  if (!check.passed) return
  hurt(fray, target, blowDamage(fray.roll(WEAPONS[weapon].die), plus, sheet, manner))
}

export function moveTo(fray: Fray, seat: number, place: number) {
  const duelist = inSeat(fray.duelists, seat)
  const feet = feetBetween(duelist, { place })
  duelist.place = place
  if (feet > 0) fray.effects.push({ type: 'moved', seat, feet })
}

/** Closes in if the weapon needs it, and makes all of the round's attacks, or one smash. */
export function attack(fray: Fray, seat: number, target: number, smash = false) {
  const attacker = inSeat(fray.duelists, seat)
  const melee = isMelee(armsOf(attacker.sheet).weapon)
  takeUp(attacker, isWeapon)
  if (melee) moveTo(fray, seat, placeToward(attacker, inSeat(fray.duelists, target)))
  for (let made = 0; made < (smash ? 1 : attacker.sheet.attacks); made++) {
    strike(fray, seat, target, mannerOf(attacker.sheet, smash))
    if (attacker.sheet.hidden) attacker.sheet = { ...attacker.sheet, hidden: false }
  }
}
