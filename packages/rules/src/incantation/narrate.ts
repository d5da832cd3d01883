import { capitalised } from '../capitalised.ts'
import { counted } from '../counted.ts'
import { sumOf } from '../dice.ts'
import { signed } from '../signed.ts'
import type { Affinity } from './affinities.ts'
import { FIRST_EDITION } from './editions.ts'
import type { Guard } from './effects.ts'
import type { CastingDie, Event, Hindrance, Idleness, Toll } from './events.ts'
import { PROPERTY_TEXT } from './unique.ts'
import { MEMORIUM, phraseOf } from './words.ts'

const IDLENESS: Record<Idleness, string> = {
  missed: 'misses the round',
  wait: 'waits',
  draw: 'draws another wand',
  unable: 'can no longer cast',
  blank: 'says “Memorium”, but has cast nothing on that kind of creature',
  disallowed: 'speaks, and the wand stays dark',
  held: 'is held fast by the webs, and cannot cast',
  hack: 'spends the round hacking at the webs',
}

export const BACKFIRE_CAUSES = {
  'unknown word': 'a word is wrong',
  'wrong order': 'the words are out of order',
  'wrong wand': 'the wand does not bear those words',
  repeat: 'that spell has already been cast in this duel',
  die: 'the die fails',
  called: 'the game master calls it',
  late: 'the die lands before the words are finished',
}

const HINDRANCES: Partial<Record<Hindrance, string>> = {
  dispel: 'it is dispelled',
  inhuman: 'Demand rules only a humanoid',
  dominated: 'no mind is taken two rounds running',
}

export const tellHindrance = (why: Hindrance) => HINDRANCES[why] ?? `immune to ${capitalised(why)}`

export const tellWard = (aimed: boolean) => `against ${aimed ? 'Diminius' : 'area spells'}`

export const nameOfCast = ({ name, spell }: Event & { type: 'cast' }) =>
  name ?? FIRST_EDITION.entryOf(spell).name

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

function predicate(event: Event, names: readonly string[]): string {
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
      return `says “${words}” and casts ${nameOfCast(event)}${aside(die && thrown(die), rolled)}${wide}`
    }
    case 'backfire': {
      const { words, cause, die, amount } = event
      if (cause === 'late')
        return `is too slow: ${BACKFIRE_CAUSES.late}, and the wand backfires for ${damage(amount)}`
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
    case 'ward':
      return `holds back a ward ${tellWard(event.aimed)}`
    case 'warded':
      return `wards off ${names[event.by]}’s spell`
    case 'unguarded':
      return `is ${event.mark}, and so has no ward or guard`
    case 'spared':
      return `is untouched, since ${names[event.by]} is dominated`
    case 'withheld':
      return `is not ${event.mark}: ${tellHindrance(event.why)}`
    case 'relics':
      return event.count === 0
        ? 'hides no religious object'
        : `is revealed to carry ${counted(event.count, 'wand')} of Blaspheme`
    case 'saved':
      return `saves against the effect (d30: ${event.die})`
    case 'marked':
      return `is ${event.mark}${event.feet ? ` back ${event.feet} feet` : ''}`
    case 'toll':
      return `takes ${damage(event.amount)} ${TOLLS[event.toll]}`
    case 'healed':
      if (event.amount === 0) return 'has no wound to heal'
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
  `${names[event.seat]} ${predicate(event, names)}.`,
]
