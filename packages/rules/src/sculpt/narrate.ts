import type { Effect, Event, Fall, Harm, Save, Spoiler, Turn } from './events.ts'
import { mishapOf, readSpell } from './magic-dice.ts'
import { spellTitle } from './moves.ts'
import { SCORE_TITLES } from './sheet.ts'
import { BURN_DAMAGE } from './tags.ts'
import type { Mark } from './tricks.ts'

type Namer = (seat: number) => string

const FALLS: Record<Fall, string> = {
  dead: 'falls dead',
  paralysed: 'is paralysed',
  delirious: 'is delirious',
  felled: 'is felled',
}

const MARKED: Record<Mark, string> = {
  stunned: 'is stunned',
  prone: 'is knocked prone',
  disarmed: 'is disarmed',
  frozen: 'is frozen in place',
  shoved: 'is thrown back',
  burning: 'catches fire',
  chilled: 'is chilled',
}

function tellSpoiler(by: Spoiler, name: string): string {
  if (by === 'out of reach') return 'It falls short: the target is out of reach.'
  if (by === 'target gone') return `The target is gone, so ${name} holds back.`
  if (by === 'disallowed') return 'The game master disallows it.'
  return `It comes to nothing: ${name} is ${by}.`
}

function tellSave({ attribute, roll, score, difficulty, passed }: Save, name: string): string {
  const needed = score === null ? '' : `, needing ${difficulty + 1} to ${score}`
  const odds = score !== null && score <= difficulty ? ', with no roll good enough' : needed
  return `${name} ${passed ? 'passes' : 'fails'} a ${SCORE_TITLES[attribute]} save (${roll}${odds}).`
}

function tellHarm({ seat, damage, attribute, past, save, fall }: Harm, nameOf: Namer): string[] {
  const name = nameOf(seat)
  const deep = past ? `, ${past} of it to ${SCORE_TITLES[attribute]}` : ''
  return [
    damage === null ? `${name} is hit.` : `${name} takes ${damage || 'no damage'}${deep}.`,
    ...(save ? [tellSave(save, name)] : []),
    ...(fall ? [`${name} ${FALLS[fall]}.`] : []),
  ]
}

function tellEffect(effect: Effect, turn: Turn, nameOf: Namer): string[] {
  const name = nameOf('seat' in effect ? effect.seat : turn.seat)
  switch (effect.type) {
    case 'step': {
      const way = `${effect.step === 'away' ? 'away from' : 'closer to'} ${nameOf(effect.target)}`
      return [effect.moved ? `${name} steps ${way}.` : `${name} gets no step ${way}.`]
    }
    case 'spoiled':
      return [tellSpoiler(effect.by, name)]
    case 'hit':
      return [...(effect.guarded ? ['A guard halves it.'] : []), ...tellHarm(effect.harm, nameOf)]
    case 'save':
      return [tellSave(effect.save, name)]
    case 'mark':
      return [`${name} ${MARKED[effect.mark]}.`]
    case 'wary':
      return [`${name} does not fall for the same trick again.`]
    case 'pinned':
      return [`${name} is already against the wall.`]
    case 'fatigue':
      return [
        `${name} gains ${effect.gained} Fatigue${effect.packFull ? ': a full pack, so 0 HP' : ''}.`,
      ]
    case 'mishap':
      return [`A mishap of ${mishapOf(turn.dice)}!`, ...tellHarm(effect.harm, nameOf)]
  }
}

function tellDeed({ seat, move, dice, weapon }: Turn, nameOf: Namer): string[] {
  const name = nameOf(seat)
  if (!move) return [`${name} misses the round.`]
  const target = nameOf(move.target ?? seat)
  const rolled = dice.length ? `, rolling ${dice.join('-')}` : ''
  switch (move.action) {
    case 'cast': {
      const power = dice.length ? ` for ${readSpell(move.tags ?? [], dice).damage}` : ''
      return [`${name} casts ${spellTitle(move.tags)} at ${target}${rolled}${power}.`]
    }
    case 'trick':
      return move.trick
        ? [`${name} tries to ${move.trick} ${target}${rolled}.`]
        : [`${name} tries a trick on ${target}, “${move.describe}”${rolled}.`]
    case 'strike':
      return [
        `${name} strikes at ${target}${weapon ? ` with ${weapon === 'fists' ? '' : 'a '}${weapon}` : ''}${rolled}.`,
      ]
    case 'guard':
      return [`${name} guards.`]
    case 'wait':
      return [`${name} waits.`]
    case 'step':
      return []
  }
}

export function narrate(event: Event, names: readonly string[]): string[] {
  const nameOf: Namer = (seat) => names[seat] ?? `Seat ${seat}`
  if (event.type === 'burn') {
    return [`${nameOf(event.harm.seat)} burns for ${BURN_DAMAGE}.`, ...tellHarm(event.harm, nameOf)]
  }
  if (event.type === 'order') {
    const order = event.saves.map(
      ({ seat, save }) => `${nameOf(seat)} (${save.roll}, ${save.passed ? 'passed' : 'failed'})`,
    )
    return [`DEX saves for the ${event.pace} turns: ${order.join(', then ')}.`]
  }
  const tell = (steps: boolean) =>
    event.effects
      .filter(({ type }) => (type === 'step') === steps)
      .flatMap((effect) => tellEffect(effect, event, nameOf))
  return [...tell(true), ...tellDeed(event, nameOf), ...tell(false)]
}
