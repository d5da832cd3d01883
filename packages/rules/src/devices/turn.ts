import { inSeat } from '../skirmish/seats.ts'
import { attack, moveTo } from './blow.ts'
import { getsOut, land } from './casting.ts'
import { castingFor, objectionTo, spellNamed } from './declaring.ts'
import { deflectorOf } from './deflection.ts'
import { settleDescribed } from './described.ts'
import { isSymbol, isWand } from './device.ts'
import { viewpointOf } from './duel.ts'
import type { Turn } from './events.ts'
import { type Fray, takeUp } from './fray.ts'
import { placeAway, placeToward } from './ground.ts'
import type { Move } from './moves.ts'
import { afterCasting } from './sheet.ts'
import { supremacy } from './supremacy.ts'

/** The spell and its padlock are spent whether or not it gets out. */
function cast(fray: Fray, turn: Turn, move: Move) {
  const { seat } = turn
  const caster = inSeat(fray.duelists, seat)
  const { sheet } = caster
  const spell = spellNamed(sheet, move.spell)
  if (!spell) return
  const casting = castingFor({ scene: fray, sheet }, spell, move)
  const { effect, area, source } = casting
  turn.move = { ...move, spell: spell.name }
  turn.magic = { effect, wide: area > 0, breath: source === 'breath' }
  caster.sheet = afterCasting(sheet, spell)
  if (move.enhance) takeUp(caster, isWand)
  if (getsOut(fray, seat, casting)) land(fray, seat, move.target ?? seat, casting)
}

function act(fray: Fray, turn: Turn, move: Move) {
  const { seat } = turn
  const duelist = inSeat(fray.duelists, seat)
  const { action, target = seat } = move
  switch (action) {
    case 'attack':
    case 'smash':
      return attack(fray, seat, target, action === 'smash')
    case 'cast':
    case 'improvise':
      return move.describe ? settleDescribed(fray, seat, move) : cast(fray, turn, move)
    case 'deflect':
    case 'shield': {
      const device = deflectorOf(duelist.sheet, move)
      const guard = { source: move.target ?? null, held: move.hold ?? false, spent: false }
      if (typeof device !== 'string') fray.guards.set(seat, { device, ...guard })
      return
    }
    case 'tower':
      duelist.tower = target
      return takeUp(duelist, isSymbol)
    case 'supremacy':
      takeUp(duelist, isSymbol)
      return supremacy(fray, seat)
    case 'draw':
      return takeUp(duelist, () => true)
    case 'advance':
      return moveTo(fray, seat, placeToward(duelist, inSeat(fray.duelists, target)))
    case 'retreat':
      return moveTo(fray, seat, placeAway(duelist, inSeat(fray.duelists, target)))
    case 'wait':
      return
  }
}

/** Why a move that was sound when it was locked no longer is. */
function spoilerOf(fray: Fray, seat: number, move: Move) {
  const objection = objectionTo(viewpointOf(fray, seat), move)
  // This would give away how far a veiled duelist's spell reaches.
  const telling = inSeat(fray.duelists, seat).veiled && objection?.includes('feet away')
  return telling ? 'the target is out of range' : objection
}

export function takeTurn(fray: Fray, seat: number, move: Move | null): Turn {
  fray.effects = []
  const turn: Turn = { type: 'turn', seat, move, effects: fray.effects }
  if (!move) return turn
  const reason = spoilerOf(fray, seat, move)
  if (reason) {
    turn.effects.push({ type: 'spoiled', seat, reason })
    return turn
  }
  act(fray, turn, move)
  const duelist = inSeat(fray.duelists, seat)
  if (duelist.sheet.hidden && ['cast', 'tower', 'supremacy'].includes(move.action)) {
    duelist.sheet = { ...duelist.sheet, hidden: false }
  }
  return turn
}
