import { inSeat } from '../skirmish/seats.ts'
import { type Combatant, seatsInPlay } from '../skirmish/sides.ts'
import { deflected } from './blow.ts'
import { reaches } from './deflection.ts'
import { towerAgainst } from './duel.ts'
import { afflict, checkOf, type Fray, guardAgainst, hurt, isAnyVeiled, rollDice } from './fray.ts'
import { isInArea } from './ground.ts'
import { isCaster, saveOf, wounded } from './sheet.ts'
import { type Casting, damageOf, raised, SPELLCHECK_DIE, spellcheckRounds } from './spells.ts'

/** Everyone that a spell takes in: an area spares nobody, though a breath spares its breather. */
export function caughtBy(
  duelists: readonly (Combatant & { place: number })[],
  seat: number,
  target: number,
  { area, source }: Casting,
): number[] {
  if (area === 0) return [target]
  const placeOf = (other: number) => inSeat(duelists, other)
  return seatsInPlay(duelists).filter(
    (other) =>
      isInArea(area, placeOf(target), placeOf(other)) && !(source === 'breath' && other === seat),
  )
}

/** Under Spellcheck, each memorized spell needs a save to get out. */
export function getsOut(fray: Fray, seat: number, { source }: Pick<Casting, 'source'>): boolean {
  const { afflictions, sheet, veiled } = inSeat(fray.duelists, seat)
  if (!afflictions.spellchecked || source !== 'memorized') return true
  const check = checkOf(fray.roll(20), saveOf(sheet), veiled)
  fray.effects.push({ type: 'save', seat, check, against: 'spellcheck' })
  return check.passed
}

/** Rolls whatever save a target has, and says whether it passed and whether a device did it. */
function resist(fray: Fray, seat: number, target: number, casting: Casting) {
  const defender = inSeat(fray.duelists, target)
  const wide = casting.area > 0 ? 'area' : null
  const beyond = casting.source === 'breath' ? 'breath' : wide
  const guard = guardAgainst(fray, target, { from: seat, threat: 'spell', beyond })
  const hasSave = casting.save !== 'none'
  if (!hasSave && !guard) return { saved: false, by: null }

  const unaided = saveOf(defender.sheet) + casting.penalty - towerAgainst(defender, seat)
  const needs = unaided - (guard && hasSave ? guard.device.plus : 0)
  const check = checkOf(fray.roll(20), needs, isAnyVeiled(fray, seat, target))
  fray.effects.push({ type: 'save', seat: target, check, against: 'spell' })
  if (!guard) return { saved: check.passed, by: null }

  const failedAlone = hasSave && check.roll >= unaided
  guard.spent = !(failedAlone && reaches(guard.device, 'expert', 'spell'))
  if (check.passed && guard.spent) return { saved: true, by: guard }
  fray.effects.push({ type: 'guard', seat: target, outcome: guard.spent ? 'beaten' : 'kept' })
  return { saved: check.passed, by: null }
}

function takeHold(fray: Fray, seat: number, target: number, casting: Casting, halved: boolean) {
  const { sheet, veiled } = inSeat(fray.duelists, seat)
  const checks = casting.effect === 'spellcheck'
  const base = checks ? spellcheckRounds(fray.roll(SPELLCHECK_DIE), sheet.level) : casting.duration
  const rounds = Math.ceil(raised(base, casting.gains.duration) / (halved ? 2 : 1))
  afflict(fray, target, checks ? 'spellchecked' : 'bound', rounds, veiled)
}

/** Lands a spell that has been cast. Its dice are thrown once, however many it takes in. */
export function land(fray: Fray, seat: number, target: number, casting: Casting) {
  let total: number | undefined
  const thrown = () => (total ??= rollDice(fray, casting.dice, casting.sides))
  for (const other of caughtBy(fray.duelists, seat, target, casting)) {
    const duelist = inSeat(fray.duelists, other)
    if (casting.effect === 'heal') {
      const points = fray.edition.healing(thrown(), duelist)
      duelist.sheet = wounded(duelist.sheet, -thrown())
      fray.effects.push({ type: 'healed', seat: other, points })
    } else if (casting.effect === 'spellcheck' && !isCaster(duelist.sheet)) {
      fray.effects.push({ type: 'unmoved', seat: other })
    } else {
      const { saved, by } = resist(fray, seat, other, casting)
      if (!saved || casting.save === 'half') {
        if (casting.effect !== 'damage') takeHold(fray, seat, other, casting, saved)
        else hurt(fray, other, Math.floor(damageOf(casting, thrown()) / (saved ? 2 : 1)))
      }
      if (by && !duelist.out) deflected(fray, other, seat, by, 'spell')
    }
  }
}
