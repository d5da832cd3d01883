import { capitalised } from '@wandplay/rules'
import {
  type Attempt,
  BACKFIRE_CAUSES,
  type Caster,
  EFFECTS,
  entryOf,
  type Odds,
} from '@wandplay/rules/incantation'

export function warningOf(attempt: Attempt): string | null {
  if (attempt.is === 'spell') return null
  if (attempt.is === 'blank') return 'You have cast nothing on that kind of creature to recall.'
  return `As it stands it will backfire: ${BACKFIRE_CAUSES[attempt.slip]}.`
}

interface Forecast {
  attempt: Attempt & { is: 'spell' }
  odds: Odds
  caster: Caster
  seat: number
  names: readonly string[]
}

function blowsOf({ odds, seat, names, attempt }: Forecast): string {
  const { blows, dice, healing } = odds
  if (attempt.spell.lead && dice === 0) return 'No damage.'
  const whom = (other: number) => (other === seat ? 'you' : names[other])
  const amount = ({ least, most }: Odds['blows'][number]) =>
    least === most ? `${most}` : `${least}–${most}`
  const [first] = blows
  if (first && healing) return `Heals ${whom(first.seat)} by ${amount(first)}.`
  if (first && blows.length > 2) {
    const hardest = blows.reduce((one, other) => (other.most > one.most ? other : one))
    const ownToo = blows.some((blow) => blow.seat === seat) ? ', you among them' : ''
    return `${amount(hardest)} to each of ${blows.length}${ownToo}.`
  }
  const told = blows.map((blow) => {
    const immune =
      blow.immune.length > 0 ? ` (immune to ${blow.immune.map(capitalised).join(', ')})` : ''
    return `${amount(blow)} to ${whom(blow.seat)}${immune}`
  })
  return `${told.join(' and ')}.`
}

function effectOf({ attempt: { spell }, odds, caster }: Forecast): string {
  if (odds.healing) return ''
  if (!spell.lead) return 'It cannot fail.'
  if (odds.effects.length === 0) {
    return caster.resting === spell.lead ? 'Its effect rests this round.' : 'No effect for now.'
  }
  const saves =
    !spell.aimed && odds.dice > 0 && odds.effects.some((e) => EFFECTS[e].on === 'targets')
  const texts = odds.effects.map((effect) => EFFECTS[effect].text)
  return [...texts, ...(saves ? ['A save avoids it.'] : [])].join(' ')
}

export const forecastOf = (forecast: Forecast) =>
  `${entryOf(forecast.attempt.spell).name}: ${blowsOf(forecast)} ${effectOf(forecast)}`
