import {
  type Effect,
  type Event,
  type Harm,
  mishapOf,
  moveTitle,
  SCORE_TITLES,
  type Turn,
  WEAPONS,
} from '@wandplay/rules/sculpt'
import type { Beat, Float } from '../../skirmish/index.ts'
import { colourOf, sculpted } from './art.tsx'
import { RUNES } from './Rune.tsx'

const loss = ({ damage }: Harm) => (damage === null ? 'hit' : damage ? `−${damage}` : 'unharmed')

/** The loss, what eased it, how deep it went, and what came of it. */
export function tellLoss(harm: Harm, eased = '') {
  const { past, attribute, save, fall } = harm
  const asides = [eased, past && `${past} to ${SCORE_TITLES[attribute]}`].filter(Boolean)
  const deep = asides.length > 0 ? ` (${asides.join('; ')})` : ''
  const saved = save ? `, ${save.passed ? 'saves' : 'fails the save'} on ${save.roll}` : ''
  return `${loss(harm)}${deep}${saved}${fall ? `, ${fall}` : ''}`
}

function floatsOf(effect: Effect): Float[] {
  if (effect.type === 'hit') return [{ seat: effect.harm.seat, text: loss(effect.harm) }]
  if (effect.type !== 'save') return []
  const { seat, save } = effect
  return [save.passed ? { seat, text: 'Saved', tone: 'defence' } : { seat, text: 'Caught' }]
}

function deedOf({ seat: caster, move, effects }: Turn): Beat[] {
  if (!move || move.action === 'wait') return []
  const title = moveTitle(move)
  if (effects.some(({ type }) => type === 'spoiled')) {
    return [
      {
        caster,
        title,
        manner: 'fizzle',
        floats: [{ seat: caster, text: 'Spoiled', tone: 'plain' }],
      },
    ]
  }
  const floats = effects.flatMap(floatsOf)
  const resisted = effects.flatMap((effect) => {
    if (effect.type === 'hit' && effect.guarded) return effect.harm.seat
    return effect.type === 'save' && effect.save.passed ? effect.seat : []
  })
  const aimed = { caster, title, floats, resisted, targets: floats.map(({ seat }) => seat) }
  const { action, tags = [], trick = 'power' } = move
  switch (action) {
    case 'cast':
      return [{ ...aimed, manner: 'bolt', colour: colourOf(tags), art: sculpted(tags) }]
    case 'trick':
      return [{ ...aimed, manner: 'bolt', colour: RUNES[trick].colour }]
    case 'strike':
      return [{ ...aimed, manner: 'swing' }]
    default:
      return [{ caster, title, manner: action === 'guard' ? 'ward' : 'none' }]
  }
}

export function beatsOf(event: Event): Beat[] {
  if (event.type === 'order') return []
  const suffering = (harm: Harm) => ({
    caster: harm.seat,
    floats: [{ seat: harm.seat, text: loss(harm) }],
  })
  if (event.type !== 'turn') {
    const title = event.type === 'burn' ? 'Burning' : 'Faltering'
    return [{ ...suffering(event.harm), manner: 'none', title }]
  }
  const mishaps = event.effects.flatMap((effect): Beat[] =>
    effect.type === 'mishap'
      ? [
          {
            ...suffering(effect.harm),
            manner: 'backfire',
            title: `Mishap of ${mishapOf(event.dice)}`,
          },
        ]
      : [],
  )
  const shot = event.weapon && WEAPONS[event.weapon].reach !== 'close'
  return [
    ...deedOf(event).map((beat): Beat => (shot ? { ...beat, manner: 'bolt' } : beat)),
    ...mishaps,
  ]
}
