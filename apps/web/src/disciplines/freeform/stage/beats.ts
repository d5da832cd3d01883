import { capitalised, signed } from '@wandplay/rules'
import {
  type Billing,
  type Boon,
  type Cast,
  type Happening,
  type Lingering,
  SPELLS,
  type SpellId,
  type Strike,
  spellFrom,
  VERDICTS,
} from '@wandplay/rules/freeform'
import type { Beat, Float } from '../../skirmish/index.ts'
import { SIGILS, signFor } from '../spells/Sigil.tsx'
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

const spellIn = ({ spell, own }: Billing) => (spell ? SPELLS[spell] : own && spellFrom(own))

const billing = (deed: Billing) => ({
  title: spellIn(deed)?.title ?? 'A spell of their own',
  colour: SIGILS[signFor(deed)].colour,
  art: ART[signFor(deed)],
})

function floatOf({ target: seat, outcome, harm }: Strike): Float {
  if (harm) return { seat, text: signed(-harm) }
  if (outcome === 'hit') return { seat, text: 'Overcome' }
  return { seat, text: outcome === 'wasted' ? 'No effect' : capitalised(outcome), tone: 'defence' }
}

function strikeBeat(first: Strike, strikes: Strike[]): Beat {
  return {
    ...billing(first),
    caster: first.seat,
    manner: spellIn(first)?.effect.area ? 'burst' : 'bolt',
    targets: strikes.map(({ target }) => target),
    floats: strikes.map(floatOf),
    resisted: strikes.flatMap(({ outcome, target }) =>
      ['resisted', 'stopped', 'reflected'].includes(outcome) ? [target] : [],
    ),
  }
}

const tellMended = ({ mended }: Boon | Lingering) => (mended === 0 ? 'No wounds' : 'Mended')

function boonBeat(boon: Boon): Beat {
  const { seat, target, effect } = boon
  const gain = effect.kind === 'mend' ? tellMended(boon) : effect.kind === 'empower' && 'Kindled'
  return {
    ...billing(boon),
    caster: seat,
    targets: [target],
    manner: effect.kind === 'guard' ? 'ward' : 'heal',
    floats: gain ? [{ seat: target, text: gain, tone: 'good' }] : [],
  }
}

/** Only what changes health is worth a beat of its own. */
function lingeringBeats(event: Lingering): Beat[] {
  const { seat, kind, ended } = event
  if (ended || (kind !== 'wound' && kind !== 'mend')) return []
  const float: Float =
    kind === 'wound' ? { seat, text: signed(-1) } : { seat, text: tellMended(event), tone: 'good' }
  return [{ caster: seat, manner: 'none', title: 'A spell lingers', floats: [float] }]
}

const strainOf = ({ seat, verdict }: Cast): Float[] =>
  VERDICTS[verdict].strains ? [{ seat, text: 'Strain', tone: 'gold' }] : []

/** A round for the stage. A caster's strain rises with the first beat that is theirs. */
export function beatsOf(events: readonly Happening[]): Beat[] {
  const strikes = events.filter((event) => event.type === 'strike')
  const beats = events.flatMap((event): Beat[] => {
    const caster = event.seat
    if (event.type === 'boon') return [boonBeat(event)]
    if (event.type === 'linger') return lingeringBeats(event)
    if (event.type === 'pent') {
      const floats: Float[] = [{ seat: caster, text: 'Strain', tone: 'gold' }]
      return [{ caster, manner: 'backfire', title: 'Pent-up magic', floats }]
    }
    if (event.type === 'strike') {
      const { title } = billing(event)
      const volley = strikes.filter((each) => each.seat === caster && billing(each).title === title)
      return volley[0] === event ? [strikeBeat(event, volley)] : []
    }
    if (event.type === 'cast' && !VERDICTS[event.verdict].works) {
      const manner = event.verdict === 'botched' ? 'backfire' : 'fizzle'
      return [{ caster, manner, title: `${billing(event).title} fails` }]
    }
    if (event.type === 'pause' && event.why === 'begun') {
      const { title, colour } = billing(event)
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
