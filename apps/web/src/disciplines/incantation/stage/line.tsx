import { capitalised } from '@wandplay/rules'
import { type Event, entryOf, narrate } from '@wandplay/rules/incantation'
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
      return [event.amount === null ? 'healed' : `heals ${event.amount}`]
    case 'marked':
      return [event.mark]
    case 'guard':
      return ['on guard']
    case 'property':
      return [`wand proves ${event.property}`]
    case 'immunities':
      return []
    default:
      return [event.type]
  }
}

function textOf(passage: Passage, names: readonly string[]) {
  const [deed, ...rest] = passage
  if (deed.type !== 'cast' || rest.length === 0) {
    return passage.flatMap((event) => narrate(event, names)).join(' ')
  }
  const fates = [...new Set(rest.map(({ seat }) => seat))].map((seat) => {
    const upshots = rest.filter((event) => event.seat === seat).flatMap(upshotOf)
    return `${names[seat]} ${upshots.join(', ')}`
  })
  return (
    <>
      {names[deed.seat]}: <b>{entryOf(deed.spell).name}</b>. {fates.join('; ')}.
    </>
  )
}

export function lineOf(passage: Passage, names: readonly string[]): Line {
  const [deed] = passage
  const die = deed.type === 'cast' || deed.type === 'backfire' ? deed.die : null
  const dice = deed.type === 'cast' && deed.dice.length <= MOST_DICE_DRAWN ? deed.dice : []
  return {
    seat: deed.seat,
    text: textOf(passage, names),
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
