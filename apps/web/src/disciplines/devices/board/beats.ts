import { capitalised } from '@wandplay/rules'
import { type Effect, type Event, isMelee, moveTitle, type Turn } from '@wandplay/rules/devices'
import type { Beat, Float } from '../../skirmish/index.ts'
import { glancing, padlocking, radiance } from './art.tsx'
import { GLYPHS, glyphOf } from './Glyph.tsx'

function floatOf(effect: Effect): Omit<Float, 'seat'> | null {
  switch (effect.type) {
    case 'hurt':
      return { text: `−${effect.damage}` }
    case 'healed':
      return { text: effect.points ? `+${effect.points}` : 'Unhurt', tone: 'good' }
    case 'deflected':
      return { text: 'Deflected', tone: 'defence' }
    case 'afflicted':
      return { text: capitalised(effect.kind) }
    case 'blow':
      return effect.check.passed ? null : { text: 'Miss', tone: 'plain' }
    case 'save':
      return effect.against === 'spell' && effect.check.passed
        ? { text: 'Saved', tone: 'defence' }
        : null
    case 'charmed':
      return { text: 'Charmed' }
    case 'unmoved':
      return { text: 'Unaffected', tone: 'plain' }
    case 'fell':
      return effect.fate === 'slain' ? null : { text: capitalised(effect.fate) }
    default:
      return null
  }
}

/** What befell each seat last, which is what came of it all. */
function outcomeOf(effects: readonly Effect[]) {
  const bySeat = new Map<number, Float>()
  for (const effect of effects) {
    const float = floatOf(effect)
    const harmed = bySeat.get(effect.seat)?.text.startsWith('−')
    if (float && !harmed) bySeat.set(effect.seat, { seat: effect.seat, ...float })
  }
  const resisted = effects.flatMap(({ type, seat }) => (type === 'deflected' ? seat : []))
  return { floats: [...bySeat.values()], targets: [...bySeat.keys()], resisted }
}

function deedOf({ seat: caster, move, magic }: Turn, effects: readonly Effect[]): Beat[] {
  if (!move || move.action === 'wait') return []
  const { action } = move
  const beat = { caster, title: moveTitle(move), colour: GLYPHS[action].colour }
  const fizzle = (text: string): Beat[] => [
    { ...beat, manner: 'fizzle', floats: [{ seat: caster, text, tone: 'plain' }] },
  ]
  if (effects.some(({ type }) => type === 'spoiled')) return fizzle('Spoiled')
  if (
    effects.some(
      (each) => each.type === 'save' && each.against === 'spellcheck' && !each.check.passed,
    )
  ) {
    return fizzle('Smothered')
  }
  const outcome = outcomeOf(effects)
  switch (action) {
    case 'attack':
    case 'smash':
      return []
    case 'deflect':
    case 'shield':
    case 'tower':
      return [{ ...beat, manner: 'ward' }]
    case 'supremacy':
      return [{ ...beat, ...outcome, manner: 'bolt', art: radiance }]
    case 'cast': {
      const { colour } = GLYPHS[magic ? glyphOf(magic) : 'cast']
      const cast = { ...beat, ...outcome, colour }
      const heals = effects.some(({ type }) => type === 'healed')
      if (heals || outcome.targets.length === 0) return [{ ...cast, manner: 'heal' }]
      if (magic?.wide) return [{ ...cast, manner: 'burst' }]
      const locks = magic?.effect === 'spellcheck' ? padlocking : undefined
      return [{ ...cast, manner: 'bolt', art: outcome.resisted.length ? glancing(colour) : locks }]
    }
    default:
      return [{ ...beat, ...outcome, manner: 'none' }]
  }
}

/** The deed, and then each blow in it, a riposte among them, as a beat of its own. */
export function beatsOf(event: Event): Beat[] {
  if (event.type !== 'turn') return []
  const { effects } = event
  const starts = effects.flatMap(({ type }, index) => (type === 'blow' ? index : []))
  const blows = starts.flatMap((start, index): Beat[] => {
    const blow = effects[start]
    if (blow?.type !== 'blow') return []
    return [
      {
        ...outcomeOf(effects.slice(start, starts[index + 1])),
        caster: blow.by,
        title: capitalised(blow.manner === 'plain' ? blow.weapon : blow.manner),
        manner: isMelee(blow.weapon) ? 'swing' : 'bolt',
        colour: GLYPHS.attack.colour,
      },
    ]
  })
  return [...deedOf(event, effects.slice(0, starts[0])), ...blows]
}
