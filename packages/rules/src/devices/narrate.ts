import { counted } from '../counted.ts'
import { LIMITS, MASTER_INITIATIVE } from './deflection.ts'
import { kindTitle } from './device.ts'
import type { Affliction, Fate } from './duel.ts'
import type { Check, Effect, Event, Turn } from './events.ts'
import type { Move } from './moves.ts'

type Names = readonly string[]

const FATES: Record<Fate, string> = {
  slain: 'is slain',
  destroyed: 'is destroyed',
  turned: 'is turned, and flees',
  prostrate: 'falls prostrate in awe, as if charmed',
}

const STATES: Record<Affliction, string> = {
  spellchecked: 'under Spellcheck',
  bound: 'bound',
  stunned: 'stunned',
}

const GUARDS = {
  wasted: 'spends the deflection on a miss',
  kept: 'has no need of the deflection, and keeps it',
  beaten: 'fails to deflect the spell',
}

export const roundsOf = (rounds: number) => counted(rounds, 'round')

const thrown = ({ roll, needs }: Check) => `(${roll}${needs === null ? '' : `, needing ${needs}`})`

function tellEffect(effect: Effect, names: Names): string {
  const name = names[effect.seat]
  switch (effect.type) {
    case 'spoiled':
      return `It comes to nothing: ${effect.reason}.`
    case 'moved':
      return `${name} moves ${effect.feet} feet.`
    case 'blow': {
      const { by, weapon, check, manner } = effect
      const blow = manner === 'plain' ? `attack with the ${weapon}` : manner
      return `${names[by]}’s ${blow} ${check.passed ? 'is on target' : 'misses'} ${thrown(check)}.`
    }
    case 'save': {
      const { check, against } = effect
      if (against === 'spell') {
        return `${name} ${check.passed ? 'saves' : 'fails the save'} ${thrown(check)}.`
      }
      return check.passed
        ? `${name} gets the spell past Spellcheck ${thrown(check)}.`
        : `Spellcheck smothers the spell, which is spent ${thrown(check)}.`
    }
    case 'deflected':
      return `${name} deflects it${effect.quickened ? `, for +${MASTER_INITIATIVE} to the next initiative` : ''}.`
    case 'guard':
      return `${name} ${GUARDS[effect.outcome]}.`
    case 'limit':
      return `${name}’s device is no help: ${LIMITS[effect.limit]}.`
    case 'hurt':
      return `${name} takes ${effect.damage} damage.`
    case 'healed':
      return `${name} ${effect.points ? `is healed for ${effect.points}` : 'has no wound to heal'}.`
    case 'afflicted':
      return `${name} is ${STATES[effect.kind]}${effect.rounds ? ` for ${roundsOf(effect.rounds)}` : ''}.`
    case 'charmed':
      return `${name} falls prostrate in awe, and is charmed to the side of ${names[effect.by]}.`
    case 'unmoved':
      return `${name} is unaffected.`
    case 'turning': {
      const { score, hitDice } = effect
      if (score === null) return 'The symbol blazes.'
      return `The turning score is ${score}${hitDice === null ? '' : `, for ${hitDice} Hit Dice`}.`
    }
    case 'fell':
      return `${name} ${FATES[effect.fate]}.`
    case 'vanished':
      return `${name}’s ${kindTitle(effect.kind)} ${effect.end}.`
    case 'disarmed':
      return `${name} has no device in hand.`
    case 'ruled':
      return `The game master rules: ${effect.ruling}.`
  }
}

function deedOf(
  { action, target, spell, enhance, hold, describe }: Move,
  seat: number,
  names: Names,
) {
  const whom = target === undefined || target === seat ? null : names[target]
  const at = whom ? ` at ${whom}` : ''
  switch (action) {
    case 'attack':
      return `attacks ${whom}`
    case 'smash':
      return `puts everything into one blow at ${whom}`
    case 'cast':
      return `casts ${spell ?? `“${describe}”`}${at}${enhance ? `, ${enhance === 'save' ? 'lowering the save' : `enhancing its ${enhance}`}` : ''}`
    case 'improvise':
      return `tries “${describe}”${at}`
    case 'deflect':
      return `${hold ? 'holds' : 'readies'} a deflection against ${whom ?? 'the first attack'}`
    case 'shield':
      return `${hold ? 'holds' : 'raises'} a Mystical Shield against ${whom}`
    case 'tower':
      return `raises a Tower of Faith against ${whom}`
    case 'supremacy':
      return 'invokes Lordly Supremacy'
    case 'draw':
      return 'takes their device in hand'
    case 'advance':
      return `advances on ${whom}`
    case 'retreat':
      return `falls back from ${whom}`
    case 'wait':
      return 'waits'
  }
}

function tellDeed({ seat, move, instead }: Turn, names: Names): string {
  if (!move) return `${names[seat]} misses the round.`
  return `${names[seat]} ${instead ? 'lets the deflection go, and ' : ''}${deedOf(move, seat, names)}.`
}

export function narrate(event: Event, names: Names): string[] {
  switch (event.type) {
    case 'turn':
      return [tellDeed(event, names), ...event.effects.map((effect) => tellEffect(effect, names))]
    case 'initiative': {
      const rolls = event.order.map(
        ({ seat, roll, bonus }) => `${names[seat]} (${roll}${bonus ? ` + ${bonus}` : ''})`,
      )
      return [`Initiative: ${rolls.join(', ')}.`]
    }
    case 'held':
      return event.outcome === 'kept'
        ? [`${names[event.seat]} keeps deflecting.`]
        : [`${names[event.seat]}’s action went on the deflection.`]
    case 'dismissed':
      return [`${names[event.seat]} dismisses the Tower of Faith.`]
    case 'freed':
      return [`${names[event.seat]} is no longer charmed.`]
    case 'recovered':
      return [`${names[event.seat]} is no longer ${STATES[event.kind]}.`]
  }
}
