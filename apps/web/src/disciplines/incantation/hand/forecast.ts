import { capitalised } from '@wandplay/rules'
import {
  type Attempt,
  BACKFIRE_CAUSES,
  type Caster,
  EFFECTS,
  editionOf,
  MARKS,
  type Odds,
  type Scene,
  tellHindrance,
  tellWard,
} from '@wandplay/rules/incantation'

export function warningOf(attempt: Attempt): string | null {
  if (attempt.is === 'spell') return null
  if (attempt.is === 'blank') return 'You have cast nothing on that kind of creature to recall.'
  return `As it stands it will backfire: ${BACKFIRE_CAUSES[attempt.slip]}.`
}

interface Forecast {
  attempt: Attempt & { is: 'spell' }
  odds: Odds
  scene: Scene
  caster: Caster
  seat: number
  names: readonly string[]
}

function blowsOf({ odds, seat, names, attempt }: Forecast): string {
  const { blows, dice, healing } = odds
  if (blows.every(({ spared }) => spared)) return 'You are dominated, so it does nothing to them.'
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

function effectOf({ attempt: { spell }, odds, caster, scene }: Forecast): string[] {
  if (odds.healing) return []
  if (!spell.lead) return ['It cannot fail.']
  if (caster.resting === spell.lead) return ['Its effect rests this round.']
  const fates = odds.blows.flatMap((blow) => blow.fates)
  const texts = odds.effects.flatMap((effect) => {
    if (EFFECTS[effect].on === 'caster') return EFFECTS[effect].text
    const own = fates.filter((fate) => fate.effect === effect)
    const [stopped] = own.flatMap(({ stoppedBy }) => stoppedBy ?? [])
    if (stopped && own.every(({ stoppedBy }) => stoppedBy)) {
      return `No ${effect}: ${tellHindrance(stopped)}.`
    }
    if (own.length === 0) return []
    const { mark, text } = EFFECTS[effect]
    const rule = mark && editionOf(scene).marks[mark]
    // Version 1's hold and domination are weaker than the effect's own text says.
    return rule && rule !== MARKS[mark] ? `Its target ${rule.text}.` : text
  })
  return odds.blows.some(({ save }) => save) ? [...texts, 'A save avoids it.'] : texts
}

export function forecastOf(forecast: Forecast) {
  const {
    attempt: { spell },
    odds,
    scene,
  } = forecast
  const ward = odds.wards ? [`Wards you ${tellWard(spell.aimed)}.`] : []
  const { name } = editionOf(scene).entryOf(spell)
  return [`${name}:`, blowsOf(forecast), ...ward, ...effectOf(forecast)].join(' ')
}
