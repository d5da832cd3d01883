import { capitalised, signed } from '@wandplay/rules'
import {
  type Boon,
  type Cast,
  type Happening,
  isArea,
  SPELLS,
  type SpellId,
  type Strike,
  VERDICTS,
} from '@wandplay/rules/freeform'
import type { Beat, Float } from '../../skirmish/index.ts'
import { SIGILS } from '../spells/Sigil.tsx'
import { lightning, sealing } from './art.tsx'

const ART: Partial<Record<SpellId | 'described', Beat['art']>> = {
  lightning: lightning,
  briars: sealing('briars', 130),
  doubt: sealing('doubt', 90),
  leech: sealing('leech', 90),
  hush: sealing('hush', 100),
  nightmare: sealing('nightmare', 150),
  shatter: sealing('shatter', 120),
  fiend: sealing('fiend', 210),
  described: sealing('described', 110),
}

const billing = (spell: SpellId | null) => ({
  title: spell ? SPELLS[spell].title : 'A spell of their own',
  colour: SIGILS[spell ?? 'described'].colour,
  art: ART[spell ?? 'described'],
})

function floatOf({ target: seat, outcome, harm }: Strike): Float {
  if (harm) return { seat, text: signed(-harm) }
  if (outcome === 'hit') return { seat, text: 'Overcome' }
  return { seat, text: outcome === 'wasted' ? 'No effect' : capitalised(outcome), tone: 'defence' }
}

function strikeBeat(first: Strike, strikes: Strike[]): Beat {
  const { seat, spell } = first
  return {
    ...billing(spell),
    caster: seat,
    manner: spell && isArea(SPELLS[spell].effect) ? 'burst' : 'bolt',
    targets: strikes.map(({ target }) => target),
    floats: strikes.map(floatOf),
    resisted: strikes.flatMap(({ outcome, target }) =>
      outcome === 'hit' || outcome === 'breached' || outcome === 'wasted' ? [] : [target],
    ),
  }
}

function boonBeat({ seat, spell, target, effect }: Boon): Beat {
  const gain = effect.kind === 'mend' ? 'Mended' : effect.kind === 'empower' ? 'Kindled' : null
  return {
    ...billing(spell),
    caster: seat,
    targets: [target],
    manner: effect.kind === 'guard' ? 'ward' : 'heal',
    floats: gain ? [{ seat: target, text: gain, tone: 'good' }] : [],
  }
}

const strainOf = ({ seat, verdict }: Cast): Float[] =>
  VERDICTS[verdict].strains ? [{ seat, text: 'Strain', tone: 'gold' }] : []

/** A round for the stage. A caster's strain rises with the first beat that is theirs. */
export function beatsOf(events: readonly Happening[]): Beat[] {
  const strikes = events.filter((event) => event.type === 'strike')
  const beats = events.flatMap((event): Beat[] => {
    const caster = event.seat
    if (event.type === 'boon') return [boonBeat(event)]
    if (event.type === 'strike') {
      const volley = strikes.filter(({ seat, spell }) => seat === caster && spell === event.spell)
      return volley[0] === event ? [strikeBeat(event, volley)] : []
    }
    if (event.type === 'cast' && !VERDICTS[event.verdict].works) {
      const manner = event.verdict === 'botched' ? 'backfire' : 'fizzle'
      return [{ caster, manner, title: `${billing(event.spell).title} fails` }]
    }
    if (event.type === 'pause' && event.why === 'begun') {
      const { title, colour } = billing(event.spell)
      return [{ caster, manner: 'heal', colour, title: `${title} is begun` }]
    }
    return []
  })
  return beats.map((beat, order) => {
    const first = beats.findIndex(({ caster }) => caster === beat.caster) === order
    const strain = events.flatMap((event) =>
      first && event.type === 'cast' && event.seat === beat.caster ? strainOf(event) : [],
    )
    return { ...beat, floats: [...(beat.floats ?? []), ...strain] }
  })
}
