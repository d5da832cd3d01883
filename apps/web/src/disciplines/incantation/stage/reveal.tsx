import { capitalised } from '@wandplay/rules'
import { type Event, phraseOf } from '@wandplay/rules/incantation'
import type { Beat, Float } from '../../skirmish/index.ts'
import { MATERIALS } from '../kit/materials.ts'
import { SpellArt } from './SpellArt.tsx'

/** A deed, and then all that came of it. */
export type Passage = [Event, ...Event[]]

const isLingering = (event: Event) =>
  ['freed', 'steadied'].includes(event.type) ||
  (event.type === 'toll' && ['burning', 'poisoned'].includes(event.toll))

export function passagesOf(events: readonly Event[]): Passage[] {
  const passages: Passage[] = []
  for (const event of events) {
    const last = passages.at(-1)
    const opens = ['cast', 'backfire', 'idle', 'ruling', 'down'].includes(event.type)
    if (last && !opens && !isLingering(event)) last.push(event)
    else passages.push([event])
  }
  return passages
}

function floatOf(event: Event): Float | null {
  const { seat } = event
  switch (event.type) {
    case 'hit':
    case 'toll':
    case 'backfire':
      if (event.amount === 0) return { seat, text: 'Unharmed', tone: 'defence' }
      return { seat, text: event.amount === null ? 'Hurt' : `−${event.amount}` }
    case 'healed':
      if (event.amount === 0) return null
      return { seat, text: event.amount === null ? 'Healed' : `+${event.amount}`, tone: 'good' }
    case 'warded':
      return { seat, text: 'Warded', tone: 'defence' }
    case 'spared':
      return { seat, text: 'Untouched', tone: 'defence' }
    case 'steadied':
      return { seat, text: 'Steady', tone: 'good' }
    case 'freed':
      return { seat, text: 'Free', tone: 'good' }
    default:
      return null
  }
}

export function beatsOf(passage: Passage): Beat[] {
  const [deed] = passage
  const base = { caster: deed.seat, floats: passage.flatMap((event) => floatOf(event) ?? []) }
  if (deed.type === 'backfire') {
    const colour = MATERIALS[deed.affinity].glow
    return [{ ...base, manner: 'backfire', colour, title: 'Backfire!' }]
  }
  if (deed.type === 'toll') return [{ ...base, manner: 'none', title: capitalised(deed.toll) }]
  if (deed.type === 'idle' && deed.why === 'blank') return [{ ...base, manner: 'fizzle' }]
  if (deed.type !== 'cast') return base.floats.length > 0 ? [{ ...base, manner: 'none' }] : []

  const { spell, targets } = deed
  const hits = passage.filter((event) => event.type === 'hit')
  const cast = { ...base, targets, title: `${phraseOf(spell)}!` }
  if (targets.length === 0) return [{ ...cast, manner: 'fizzle' }]
  if (!spell.lead) return [{ ...cast, manner: 'bolt', colour: '#d0c4ff' }]
  const colour = MATERIALS[spell.lead].glow
  const stopped = passage.filter(({ type }) => type === 'warded' || type === 'spared')
  const kindly = passage.length === 1 || passage[1]?.type === 'healed'
  if (kindly) return [{ ...cast, manner: 'heal', colour }]
  return [
    {
      ...cast,
      manner: spell.aimed ? 'bolt' : 'burst',
      colour,
      resisted: [...stopped, ...hits.filter(({ guard }) => guard)].map(({ seat }) => seat),
      art: (props) => <SpellArt {...props} spell={spell} />,
    },
  ]
}
