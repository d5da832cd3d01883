import type { Armoring, Effect, Event, Fall, Harm, Save, Spoiler, Turn } from './events.ts'
import { mishapOf, readSpell } from './magic-dice.ts'
import { IMPAIRED_DIE, spellTitle } from './moves.ts'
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

const tellLoss = ({ damage }: Harm) =>
  damage === null ? 'is hit' : `takes ${damage || 'no damage'}`

function tellHarm(harm: Harm, nameOf: Namer, loss = tellLoss(harm)): string[] {
  const { seat, attribute, past, save, fall } = harm
  const name = nameOf(seat)
  const deep = past ? `, ${past} of it to ${SCORE_TITLES[attribute]}` : ''
  return [
    `${name} ${loss}${deep}.`,
    ...(save ? [tellSave(save, name)] : []),
    ...(fall ? [`${name} ${FALLS[fall]}.`] : []),
  ]
}

function tellArmor({ pierced, stopped }: Armoring, name: string): string {
  if (!pierced) return `${name}’s Armor stops ${stopped}.`
  return stopped
    ? `It pierces ${pierced} of ${name}’s Armor, and the rest stops ${stopped}.`
    : `It pierces all of ${name}’s Armor.`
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
      return [
        ...(effect.armor ? [tellArmor(effect.armor, nameOf(effect.harm.seat))] : []),
        ...(effect.guarded ? [`A guard halves ${effect.armor?.stopped ? 'the rest' : 'it'}.`] : []),
        ...tellHarm(effect.harm, nameOf),
      ]
    case 'save':
      return [tellSave(effect.save, name)]
    case 'mark':
      return [`${name} ${MARKED[effect.mark]}.`]
    case 'wary':
      return [`${name} does not fall for the same trick again.`]
    case 'pinned':
      return [`${name} is already against the wall.`]
    case 'fatigue':
      if (effect.gained === 0) return [`${name} has no slot left for Fatigue.`]
      return [
        `${name} gains ${effect.gained} Fatigue${effect.packFull ? ': a full pack, so 0 HP' : ''}.`,
      ]
    case 'mishap':
      return [`A mishap of ${mishapOf(turn.dice)}!`, ...tellHarm(effect.harm, nameOf)]
  }
}

function tellDeed({ seat, move, dice, weapon, impaired }: Turn, nameOf: Namer): string[] {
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
      if (impaired)
        return [`${name} strikes again at ${target}, impaired to a d${IMPAIRED_DIE}${rolled}.`]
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
  if (event.type === 'falter') {
    return tellHarm(event.harm, nameOf, `hangs back again, and falters for ${event.amount}`)
  }
  if (event.type === 'burn') {
    if (event.amount) return tellHarm(event.harm, nameOf, `burns for ${event.amount}`)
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
