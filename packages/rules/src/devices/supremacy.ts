import { inSeat } from '../skirmish/seats.ts'
import { foesOf } from '../skirmish/sides.ts'
import { bestOf, isSymbol } from './device.ts'
import { afflict, type Fray, fell, rollDice } from './fray.ts'
import { wounded } from './sheet.ts'
import { isSubject, type Turning, turnedAs, turningOf, yieldsTo } from './turning.ts'

/** How many d6 of rounds Lordly Supremacy stuns for. */
export const STUN_DICE = 2

/** The charmed take the cleric for their best friend, and so fight on that side. */
export function charm(fray: Fray, seat: number, by: number) {
  const duelist = inSeat(fray.duelists, seat)
  duelist.charm = { by, side: duelist.charm?.side ?? duelist.side }
  duelist.side = inSeat(fray.duelists, by).side
  fray.effects.push({ type: 'charmed', seat, by })
}

function overawe(fray: Fray, seat: number, cleric: number, turning: Turning) {
  const duelist = inSeat(fray.duelists, seat)
  const { sheet, veiled } = duelist
  if (turning !== 'D' && turning !== 'D+') {
    fell(fray, seat, 'turned')
  } else if (sheet.nature !== 'living') {
    duelist.sheet = wounded(sheet, sheet.hp)
    fell(fray, seat, 'destroyed')
  } else if (sheet.calling === 'monster' || (sheet.playerCharacter && !veiled)) {
    afflict(fray, seat, 'stunned', rollDice(fray, STUN_DICE, 6))
  } else {
    fray.edition.grovel(fray, seat, cleric)
  }
}

/** One turning roll serves for all the foes, and the Hit Dice go to the weakest first. */
export function supremacy(fray: Fray, seat: number) {
  const cleric = inSeat(fray.duelists, seat)
  const { level, alignment, devices } = cleric.sheet
  const plus = bestOf(devices, isSymbol)?.plus ?? 0
  cleric.supremacyUsed = true

  const score = rollDice(fray, 2, 6) + plus
  const foes = foesOf(fray.duelists, seat)
  const yielding = foes
    .map((foe) => ({ foe, sheet: inSeat(fray.duelists, foe).sheet }))
    .filter(({ sheet }) => isSubject(sheet, alignment, fray.rules.opposedAlignments))
    .map(({ foe, sheet }) => ({ foe, hd: sheet.level, turning: turningOf(level, turnedAs(sheet)) }))
    .filter(({ turning }) => yieldsTo(turning, score))
    .sort((one, other) => one.hd - other.hd)
  const dice = yielding.some(({ turning }) => turning === 'D+') ? 3 : 2
  const hitDice = yielding.length > 0 ? rollDice(fray, dice, 6) + plus : null
  const told = cleric.veiled ? { score: null, hitDice: null } : { score, hitDice }
  fray.effects.push({ type: 'turning', seat, ...told })

  let left = hitDice ?? 0
  const unmoved = new Set(foes)
  for (const [index, { foe, hd, turning }] of yielding.entries()) {
    if (index > 0 && hd > left) break
    left -= hd
    unmoved.delete(foe)
    overawe(fray, foe, seat, turning)
  }
  for (const foe of unmoved) fray.effects.push({ type: 'unmoved', seat: foe })
}
