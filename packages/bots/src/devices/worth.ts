import {
  bestOf,
  blowOdds,
  castingFor,
  caughtBy,
  chanceToCast,
  chanceToSave,
  chanceToTurn,
  deflectorOf,
  feetTo,
  foesByDistance,
  hindranceOf,
  isSymbol,
  isWeapon,
  type Move,
  REACH,
  reaches,
  spellNamed,
  usualDamage,
  type Viewpoint,
} from '@wandplay/rules/devices'
import { inSeat } from '@wandplay/rules/skirmish'

/** What a foe's round is taken to be worth, in HP. */
const ROUND = 10
/** The chance assumed where a veiled foe's numbers are needed. */
const GUESS = 0.5

function spellWorth(viewpoint: Viewpoint, move: Move, target: number): number {
  const { scene, seat, sheet } = viewpoint
  const spell = spellNamed(sheet, move.spell)
  if (!spell) return 0
  const casting = castingFor(viewpoint, spell, move)
  const worthOn = (other: number) => {
    const figure = inSeat(scene.duelists, other)
    const { vitals, afflictions } = figure
    const saves = chanceToSave(viewpoint, other, casting) ?? GUESS
    const lands = 1 - saves * (casting.save === 'half' ? 0.5 : 1)
    const sign = figure.side === inSeat(scene.duelists, seat).side ? -1.2 : 1
    switch (casting.effect) {
      case 'damage':
        return sign * lands * Math.min(usualDamage(casting), 1.5 * (vitals?.hp ?? Infinity))
      case 'heal':
        return (
          -sign * 0.7 * Math.min(usualDamage(casting), vitals ? vitals.full - vitals.hp : ROUND)
        )
      case 'hold':
        return hindranceOf(figure) ? 0 : sign * lands * ROUND * (casting.duration - 0.5)
      case 'spellcheck': {
        const caster = vitals?.caster ?? ['wand', 'rod', 'symbol'].includes(figure.holds)
        const fresh = caster && !afflictions.some(({ kind }) => kind === 'spellchecked')
        // It pays over several rounds, so it is for a foe with a long fight in them.
        return fresh ? lands * 2.4 * ROUND * (vitals ? vitals.hp / vitals.full : 1) : 0
      }
    }
  }
  const caught = caughtBy(scene.duelists, seat, target, casting)
  return chanceToCast(viewpoint, casting) * caught.reduce((sum, other) => sum + worthOn(other), 0)
}

function deflectionWorth(viewpoint: Viewpoint, move: Move): number {
  const device = deflectorOf(viewpoint.sheet, move)
  const [nearest] = foesByDistance(viewpoint)
  if (typeof device === 'string' || nearest === undefined || move.hold) return 0
  const ripostes =
    isWeapon(device) &&
    reaches(device, 'grand master', 'blow') &&
    feetTo(viewpoint, nearest) <= REACH
  return ripostes ? 0.5 * ROUND : 0.15 * ROUND
}

/** Roughly the HP that a move gains on the foes. */
export function worthOf(viewpoint: Viewpoint, move: Move): number {
  const { scene, seat, sheet } = viewpoint
  const { target = seat } = move
  switch (move.action) {
    case 'attack':
    case 'smash': {
      const smash = move.action === 'smash'
      const { hits, damage } = blowOdds(viewpoint, target, smash)
      return 2 + (hits ?? GUESS) * damage * (smash ? 1 : sheet.attacks)
    }
    case 'cast':
      return spellWorth(viewpoint, move, target)
    case 'deflect':
    case 'shield':
      return deflectionWorth(viewpoint, move)
    case 'tower': {
      const self = inSeat(scene.duelists, seat)
      const fresh = self.tower === null && self.condition === 'unhurt'
      return fresh ? 0.35 * ROUND * (bestOf(sheet.devices, isSymbol)?.plus ?? 0) : 0
    }
    case 'supremacy':
      return foesByDistance(viewpoint).reduce(
        (sum, foe) => sum + 2.5 * ROUND * (chanceToTurn(viewpoint, foe) ?? GUESS),
        0,
      )
    case 'advance':
      return 0.2 * ROUND
    default:
      return 0
  }
}
