import { capitalised } from '../capitalised.ts'
import { sumOf } from '../dice.ts'
import { signed } from '../signed.ts'
import type { Affinity } from './affinities.ts'
import { entryOf } from './catalogue.ts'
import type { Guard } from './effects.ts'
import type { CastingDie, Event, Idleness, Toll } from './events.ts'
import { PROPERTY_TEXT } from './unique.ts'
import { MEMORIUM, phraseOf } from './words.ts'

const IDLENESS: Record<Idleness, string> = {
  missed: 'misses the round',
  wait: 'waits',
  draw: 'draws another wand',
  unable: 'can no longer cast',
  blank: 'says “Memorium”, but has cast nothing on that kind of creature',
  disallowed: 'speaks, and the wand stays dark',
}

export const BACKFIRE_CAUSES = {
  'unknown word': 'a word is wrong',
  'wrong order': 'the words are out of order',
  'wrong wand': 'the wand does not bear those words',
  repeat: 'that spell has already been cast in this duel',
  die: 'the die fails',
  called: 'the game master calls it',
}

const GUARDING: Record<Guard, { raised: string; halved: string }> = {
  wall: { raised: 'raises a wall of stone', halved: 'halved by the wall' },
  leap: { raised: 'leaps aside', halved: 'halved by the leap' },
  dispel: { raised: 'dispels what would stick', halved: 'half of it dispelled' },
}

const TOLLS: Record<Toll, string> = {
  burning: 'from the flames',
  poisoned: 'from the poison',
  trapped: 'as the trap springs',
  thirsty: 'as the wand drinks',
}

const PLAIN = {
  steadied: 'is steadied',
  freed: 'hacks free of the webs',
  petrified: 'turns into a steaming stone statue',
  down: 'is down',
}

const damage = (amount: number | null) => (amount === null ? 'damage' : `${amount} damage`)
const listed = (affinities: Affinity[]) =>
  new Intl.ListFormat('en').format(affinities.map(capitalised))
const thrown = ({ value, bonus }: CastingDie) => `d30: ${value}${bonus ? ` ${signed(bonus)}` : ''}`
const aside = (...parts: (string | false | null)[]) =>
  parts.some(Boolean) ? ` (${parts.filter(Boolean).join('; ')})` : ''

function predicate(event: Event): string {
  switch (event.type) {
    case 'idle':
      return IDLENESS[event.why]
    case 'ruling':
      return `means: “${event.intent}”. The game master rules: ${event.verdict.toLowerCase()}`
    case 'cast': {
      const { spell, recalled, die, dice, targets } = event
      const rolled = dice.length > 0 && `${dice.length}d6: ${sumOf(dice)}`
      const words = recalled ? MEMORIUM : phraseOf(spell)
      const wide = targets.length === 0 ? ', but its target is gone' : ''
      return `says “${words}” and casts ${entryOf(spell).name}${aside(die && thrown(die), rolled)}${wide}`
    }
    case 'backfire': {
      const { words, cause, die, amount } = event
      const why = `${BACKFIRE_CAUSES[cause]}${aside(die && thrown(die))}`
      return `says “${words}”, but ${why}: it backfires for ${damage(amount)}`
    }
    case 'hit': {
      const { amount, immune, guard } = event
      const warded = immune.length > 0 && `immune to ${listed(immune)}`
      return `takes ${damage(amount)}${aside(warded, guard && GUARDING[guard].halved)}`
    }
    case 'guard':
      return GUARDING[event.guard].raised
    case 'saved':
      return `saves against the effect (d30: ${event.die})`
    case 'marked':
      return `is ${event.mark}${event.feet ? ` back ${event.feet} feet` : ''}`
    case 'toll':
      return `takes ${damage(event.amount)} ${TOLLS[event.toll]}`
    case 'healed':
      return event.amount === null ? 'is healed' : `heals ${event.amount} HP`
    case 'immunities':
      return `is revealed to be immune to ${listed(event.immunities) || 'nothing'}`
    case 'property':
      return `holds a wand that proves ${event.property}: it ${PROPERTY_TEXT[event.property].text}`
    default:
      return PLAIN[event.type]
  }
}

export const narrate = (event: Event, names: readonly string[]) => [
  `${names[event.seat]} ${predicate(event)}.`,
]
