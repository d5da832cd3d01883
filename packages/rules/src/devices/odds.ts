import { inSeat } from '../skirmish/seats.ts'
import { blowDamage, bonusToHit, mannerOf, neededToHit } from './blow.ts'
import { hindranceOf } from './declaring.ts'
import { bestOf, isSymbol } from './device.ts'
import type { Figure, Viewpoint } from './duel.ts'
import { armsOf, saveOf } from './sheet.ts'
import { type Casting, damageOf } from './spells.ts'
import { isSubject, turnedAs, turningOf, yieldsTo } from './turning.ts'
import { WEAPONS } from './weapons.ts'

// What a seat can work out before it moves. Odds are null against the veiled, and leave out any
// deflection, which is not known until the reveal.

const chanceOnD20 = (needs: number) => Math.max(0, Math.min(1, (21 - needs) / 20))

const towerOf = ({ tower, vitals }: Figure, against: number) =>
  tower === against
    ? Math.max(
        0,
        ...(vitals?.devices ?? []).map(({ kind, plus }) => (kind === 'symbol' ? plus : 0)),
      )
    : 0

/** The round's first blow: its chance to hit, and its mean damage if it does. */
export function blowOdds({ scene, seat, sheet }: Viewpoint, target: number, smash = false) {
  const figure = inSeat(scene.duelists, target)
  const { weapon, plus } = armsOf(sheet)
  const manner = mannerOf(sheet, smash)
  const bonus = bonusToHit(plus, manner === 'backstab', figure.unseen)
  const ac = figure.vitals && figure.vitals.ac - towerOf(figure, seat)
  return {
    hits: ac === null ? null : chanceOnD20(neededToHit(sheet.toHit, ac, bonus)),
    damage: blowDamage((WEAPONS[weapon].die + 1) / 2, plus, sheet, manner),
  }
}

export function chanceToSave({ scene, seat }: Viewpoint, target: number, casting: Casting) {
  const figure = inSeat(scene.duelists, target)
  if (casting.save === 'none') return 0
  return figure.vitals && chanceOnD20(figure.vitals.save + casting.penalty - towerOf(figure, seat))
}

/** The chance to save against a spell cast straight at a target who deflects it, if they can. */
export function chanceToDeflect({ scene, seat }: Viewpoint, target: number, casting: Casting) {
  const figure = inSeat(scene.duelists, target)
  const pluses = figure.vitals?.devices.flatMap(({ plus, inHand }) => (inHand ? plus : [])) ?? []
  if (!figure.vitals || pluses.length === 0 || hindranceOf(figure)) return null
  const aid = (casting.save === 'none' ? 0 : Math.max(...pluses)) + towerOf(figure, seat)
  return chanceOnD20(figure.vitals.save + casting.penalty - aid)
}

/** The chance that this seat's spell gets past any Spellcheck on it. */
export function chanceToCast({ scene, seat, sheet }: Viewpoint, { source }: Casting) {
  const checked = inSeat(scene.duelists, seat).afflictions.some(
    ({ kind }) => kind === 'spellchecked',
  )
  return checked && source === 'memorized' ? chanceOnD20(saveOf(sheet)) : 1
}

export const usualDamage = (casting: Casting) =>
  damageOf(casting, (casting.dice * (casting.sides + 1)) / 2)

/** The chance that the turning score is enough for this foe. */
export function chanceToTurn({ scene, sheet }: Viewpoint, target: number) {
  const { vitals } = inSeat(scene.duelists, target)
  if (!vitals) return null
  if (!isSubject(vitals, sheet.alignment, scene.rules.opposedAlignments)) return 0
  const turning = turningOf(sheet.level, turnedAs(vitals))
  const plus = bestOf(sheet.devices, isSymbol)?.plus ?? 0
  const faces = [1, 2, 3, 4, 5, 6]
  const scores = faces.flatMap((one) => faces.map((other) => one + other + plus))
  return scores.filter((score) => yieldsTo(turning, score)).length / scores.length
}
