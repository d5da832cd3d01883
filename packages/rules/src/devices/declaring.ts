import { inSeat } from '../skirmish/seats.ts'
import { foesOf, seatsInPlay } from '../skirmish/sides.ts'
import { deflectorOf, LIMITS } from './deflection.ts'
import { bestOf, isSymbol, isWand } from './device.ts'
import type { Figure, Scene, Secret, Viewpoint } from './duel.ts'
import { feetBetween, placeAway, STRIDE } from './ground.ts'
import { isDeflection, type Move } from './moves.ts'
import { armsOf, type Sheet } from './sheet.ts'
import {
  aspectsOf,
  asWritten,
  type Casting,
  castingOf,
  levelFault,
  type Spell,
  usesLeft,
} from './spells.ts'
import { isSubject } from './turning.ts'
import { isMelee, REACH, WEAPONS } from './weapons.ts'

/** How many foes, nearest first, the listed choices aim at. */
const FOES_LISTED = 2

export const spellNamed = ({ spells }: Sheet, name = '') =>
  spells.find((spell) => spell.name === name) ??
  spells.find((spell) => spell.name.toLowerCase() === name.toLowerCase())

type Caster = Secret & { scene: Pick<Scene, 'rules'> }

export const castingFor = ({ scene, sheet }: Caster, spell: Spell, { enhance }: Move): Casting =>
  castingOf(spell, enhance, bestOf(sheet.devices, isWand), scene.rules.olderEnhancing)

export const feetTo = ({ scene, seat }: Viewpoint, other: number) =>
  feetBetween(inSeat(scene.duelists, seat), inSeat(scene.duelists, other))

export const foesByDistance = (viewpoint: Viewpoint) =>
  foesOf(viewpoint.scene.duelists, viewpoint.seat).sort(
    (one, other) => feetTo(viewpoint, one) - feetTo(viewpoint, other),
  )

/** What keeps a duelist from acting at all. */
export const hindranceOf = ({ surprised, afflictions }: Figure) =>
  surprised ? 'surprised' : afflictions.find(({ kind }) => kind !== 'spellchecked')?.kind

function targetFault({ scene, seat }: Viewpoint, target: number, wanted: 'foe' | 'ally' | 'any') {
  const figure = scene.duelists[target]
  if (!figure) return `nobody is in seat ${target}`
  if (figure.out) return 'the target is out of the fight'
  const isAlly = figure.side === inSeat(scene.duelists, seat).side
  if (wanted === 'foe' && isAlly) return 'the target must be a foe'
  return wanted === 'ally' && !isAlly ? 'the target must be yourself or an ally' : null
}

function rangeFault(viewpoint: Viewpoint, target: number, range: number) {
  const feet = feetTo(viewpoint, target)
  return feet > range ? `the target is ${feet} feet away, and this reaches ${range}` : null
}

/** Why a caster lacks the means for one of their spells, whoever its target is. */
export function spellFault(sheet: Sheet, spell: Spell, enhance: Move['enhance']): string | null {
  if (usesLeft(spell) === 0) return `${spell.name} is spent`
  if (enhance && !bestOf(sheet.devices, isWand)) return 'enhancing takes a personal wand or rod'
  if (enhance && !aspectsOf(spell).includes(enhance)) {
    return `a wand cannot enhance the ${enhance} of ${spell.name}`
  }
  const unlocked = spell.effect === 'spellcheck' && sheet.padlocks === 0
  return unlocked ? 'Spellcheck needs an iron padlock' : null
}

function castFault(viewpoint: Viewpoint, move: Move, target: number): string | null {
  const { sheet, scene } = viewpoint
  const spell = spellNamed(sheet, move.spell)
  if (!spell) return 'that spell is not on your sheet'
  const tooHigh = scene.rules.spellLevels && levelFault(spell, sheet.level)
  if (tooHigh) return tooHigh
  const fault = spellFault(sheet, spell, move.enhance)
  if (fault) return fault
  // Whether a veiled foe casts spells is only learnt by trying.
  if (spell.effect === 'spellcheck' && scene.duelists[target]?.vitals?.caster === false) {
    return 'Spellcheck binds only those who cast memorized spells'
  }
  const { range } = move.enhance === 'range' ? castingFor(viewpoint, spell, move) : asWritten(spell)
  return (
    targetFault(viewpoint, target, spell.effect === 'heal' ? 'ally' : 'foe') ??
    rangeFault(viewpoint, target, range)
  )
}

function deflectionFault(viewpoint: Viewpoint, move: Move): string | null {
  const device = deflectorOf(viewpoint.sheet, move)
  if (typeof device === 'string') return LIMITS[device]
  const { duelists } = viewpoint.scene
  const sources = move.target === undefined ? foesOf(duelists, viewpoint.seat) : [move.target]
  if (sources.every((source) => duelists[source]?.unseen)) return LIMITS.unseen
  return move.target === undefined ? null : targetFault(viewpoint, move.target, 'foe')
}

function supremacyFault({ scene, seat, sheet }: Viewpoint): string | null {
  const { duelists, rules } = scene
  if (inSeat(duelists, seat).supremacyUsed) return 'Lordly Supremacy is tried once an encounter'
  const mayYield = foesOf(duelists, seat).some((foe) => {
    const { vitals } = inSeat(duelists, foe)
    return !vitals || isSubject(vitals, sheet.alignment, rules.opposedAlignments)
  })
  return mayYield ? null : 'no foe is undead, or an enemy of your faith'
}

/** Why this seat may not make this move, or null if it may. */
export function objectionTo(viewpoint: Viewpoint, move: Move): string | null {
  const { scene, seat, sheet } = viewpoint
  const { action, target = seat } = move
  const self = inSeat(scene.duelists, seat)
  if (action === 'wait') return null
  const hindrance = hindranceOf(self)
  if (hindrance && isDeflection(move)) return LIMITS[self.surprised ? 'surprise' : 'helpless']
  if (hindrance) return `one who is ${hindrance} can only wait`
  if (['shield', 'tower', 'supremacy'].includes(action) && !bestOf(sheet.devices, isSymbol)) {
    return 'this takes a holy symbol of your own'
  }
  if (move.describe) {
    if (!scene.rules.refereed) return 'only a game master can settle a described move'
    return targetFault(viewpoint, target, 'any')
  }

  const foeFault = targetFault(viewpoint, target, 'foe')
  switch (action) {
    case 'attack':
    case 'smash': {
      if (action === 'smash' && !sheet.smash) return 'your sheet has no smash'
      const { weapon } = armsOf(sheet)
      const range = isMelee(weapon) ? STRIDE + REACH : WEAPONS[weapon].range
      return foeFault ?? rangeFault(viewpoint, target, range)
    }
    case 'cast':
      return castFault(viewpoint, move, target)
    case 'deflect':
    case 'shield':
      return deflectionFault(viewpoint, move)
    case 'tower':
      if (self.tower === target) return 'your Tower of Faith already stands against this foe'
      if (foeFault) return foeFault
      return scene.duelists[target]?.unseen ? 'a symbol cannot be brandished at the unseen' : null
    case 'supremacy':
      return supremacyFault(viewpoint)
    case 'draw':
      return bestOf(sheet.devices, ({ inHand }) => !inHand) ? null : 'you have no device to take up'
    case 'advance':
      return foeFault ?? (feetTo(viewpoint, target) > REACH ? null : 'you are already within reach')
    case 'retreat':
      if (foeFault) return foeFault
      return placeAway(self, inSeat(scene.duelists, target)) === self.place
        ? 'your back is to the wall'
        : null
    case 'improvise':
      return 'describe what you do'
  }
}

/** A spell with the wand put to its first use that lets it be cast, which is the usual choice. */
export function usualCast(viewpoint: Viewpoint, spell: Spell, target: number): Move {
  const plain: Move = { action: 'cast', target, spell: spell.name }
  const aspects = aspectsOf(spell).filter((aspect) => aspect !== 'range')
  const enhanced = aspects.map((enhance): Move => ({ ...plain, enhance }))
  const ways: Move[] = [...enhanced, plain, { ...plain, enhance: 'range' }]
  return ways.find((move) => !objectionTo(viewpoint, move)) ?? plain
}

/** The moves open to a seat against these foes. */
export function movesAgainst(viewpoint: Viewpoint, foes: readonly number[]): Move[] {
  const { scene, seat, sheet } = viewpoint
  const { side } = inSeat(scene.duelists, seat)
  const hurt = seatsInPlay(scene.duelists).filter((other) => {
    const figure = inSeat(scene.duelists, other)
    return figure.side === side && figure.condition !== 'unhurt'
  })
  const aimed = (move: Move) => foes.map((target) => ({ ...move, target }))
  const moves: Move[] = [
    ...aimed({ action: 'attack' }),
    ...aimed({ action: 'smash' }),
    ...sheet.spells.flatMap((spell) =>
      (spell.effect === 'heal' ? hurt : foes).map((target) => usualCast(viewpoint, spell, target)),
    ),
    { action: 'deflect' },
    { action: 'deflect', hold: true },
    ...aimed({ action: 'shield' }),
    ...aimed({ action: 'shield', hold: true }),
    ...aimed({ action: 'tower' }),
    { action: 'supremacy' },
    { action: 'draw' },
    ...aimed({ action: 'advance' }),
    ...aimed({ action: 'retreat' }),
    { action: 'wait' },
  ]
  return moves.filter((move) => !objectionTo(viewpoint, move))
}

export const choicesFor = (viewpoint: Viewpoint) =>
  movesAgainst(viewpoint, foesByDistance(viewpoint).slice(0, FOES_LISTED))
