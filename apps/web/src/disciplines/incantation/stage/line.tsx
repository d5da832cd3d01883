import { capitalised, counted } from '@wandplay/rules'
import {
  type Event,
  nameOfCast,
  narrate,
  tellHindrance,
  tellWard,
} from '@wandplay/rules/incantation'
import { Die, type Line } from '../../skirmish/index.ts'
import type { Passage } from './reveal.tsx'

const MOST_DICE_DRAWN = 4

/** What came of a spell, in a word or two. The round log tells it in full. */
function upshotOf(event: Event): string[] {
  switch (event.type) {
    case 'hit':
      return [
        event.amount === null ? 'hit' : `takes ${event.amount}`,
        ...event.immune.map((each) => `immune to ${capitalised(each)}`),
        ...(event.guard ? ['halved'] : []),
      ]
    case 'toll':
      return [event.amount === null ? event.toll : `takes ${event.amount} (${event.toll})`]
    case 'healed':
      return [event.amount === 0 ? 'has no wound' : `heals ${event.amount ?? ''}`.trim()]
    case 'marked':
      return [event.mark]
    case 'guard':
      return ['on guard']
    case 'ward':
      return [`warded ${tellWard(event.aimed)}`]
    case 'warded':
      return ['wards it off']
    case 'unguarded':
      return [`unwarded (${event.mark})`]
    case 'spared':
      return ['is untouched, since its caster is dominated']
    case 'withheld':
      return [tellHindrance(event.why), `so not ${event.mark}`]
    case 'relics':
      return [`hides ${counted(event.count, 'religious object')}`]
    case 'property':
      return [`wand proves ${event.property}`]
    case 'immunities':
      return []
    default:
      return [event.type]
  }
}

function textOf(passage: Passage, names: readonly string[], unnamed: number | null) {
  const [deed, ...rest] = passage
  if (deed.type !== 'cast' || (rest.length === 0 && deed.seat !== unnamed)) {
    return passage.flatMap((event) => narrate(event, names)).join(' ')
  }
  const fates = [...new Set(rest.map(({ seat }) => seat))].map((seat) => {
    const upshots = rest.filter((event) => event.seat === seat).flatMap(upshotOf)
    return `${names[seat]} ${[...new Set(upshots)].join(', ')}`
  })
  return (
    <>
      {names[deed.seat]}: <b>{deed.seat === unnamed ? 'Your spell' : nameOfCast(deed)}</b>.{' '}
      {fates.length > 0 && `${fates.join('; ')}.`}
    </>
  )
}

/** The spells of seat `unnamed` are for its player to remember. */
export function lineOf(passage: Passage, names: readonly string[], unnamed: number | null): Line {
  const [deed] = passage
  const die = deed.type === 'cast' || deed.type === 'backfire' ? deed.die : null
  const dice = deed.type === 'cast' && deed.dice.length <= MOST_DICE_DRAWN ? deed.dice : []
  return {
    seat: deed.seat,
    text: textOf(passage, names, unnamed),
    dice: die && (
      <>
        <Die value={die.value} sides={30} />
        {dice.map((value, order) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: thrown dice never change
          <Die key={order} value={value} />
        ))}
      </>
    ),
  }
}
