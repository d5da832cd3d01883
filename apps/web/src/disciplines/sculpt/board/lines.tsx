import {
  type Effect,
  type Event,
  IMPAIRED_DIE,
  moveTitle,
  SCORE_TITLES,
  type Turn,
  WEAPONS,
} from '@wandplay/rules/sculpt'
import { Die, type Line } from '../../skirmish/index.ts'
import { tellLoss } from './beats.ts'
import { Throw } from './Throw.tsx'

/** An effect in a few words, with whom it befell. The round log has the full sentences. */
function briefly(effect: Effect, { seat }: Turn): [seat: number, text: string] | null {
  switch (effect.type) {
    case 'step':
      return effect.moved ? null : [seat, 'gets no step']
    case 'spoiled':
      return [seat, `spoiled (${effect.by})`]
    case 'hit': {
      const { harm, armor, guarded } = effect
      const eased = [
        armor?.stopped && `Armor stops ${armor.stopped}`,
        guarded && 'a guard halves',
      ].filter(Boolean)
      return [harm.seat, tellLoss(harm, eased.join(', '))]
    }
    case 'save': {
      const { passed, attribute, roll } = effect.save
      return [
        effect.seat,
        `${passed ? 'passes' : 'fails'} a ${SCORE_TITLES[attribute]} save on ${roll}`,
      ]
    }
    case 'mark':
      return [effect.seat, effect.mark]
    case 'wary':
      return [effect.seat, 'is not caught twice']
    case 'pinned':
      return [effect.seat, 'is against the wall']
    case 'fatigue':
      // The caster's own is written on the dice.
      if (effect.seat === seat && !effect.packFull) return null
      return [effect.seat, effect.packFull ? 'has a full pack: 0 HP' : `+${effect.gained} Fatigue`]
    case 'mishap':
      return [seat, `mishap ${tellLoss(effect.harm)}`]
  }
}

function outcomeOf(turn: Turn, names: readonly string[]) {
  const told = turn.effects.map((effect) => briefly(effect, turn)).filter((each) => each !== null)
  return [...new Set(told.map(([seat]) => seat))].map((seat) => (
    <span key={seat}>
      {' '}
      <bdi>{names[seat]}</bdi>{' '}
      <b>{told.flatMap(([whom, text]) => (whom === seat ? text : [])).join(', ')}</b>.
    </span>
  ))
}

export function linesOf(event: Event, names: readonly string[]): Line[] {
  if (event.type === 'order') return []
  const seat = event.type === 'turn' ? event.seat : event.harm.seat
  const name = <bdi>{names[seat]}</bdi>
  if (event.type !== 'turn') {
    return [
      {
        seat,
        text: (
          <>
            {name} {event.type === 'burn' ? 'burns' : 'hangs back again, and falters'}:{' '}
            <b>{tellLoss(event.harm)}</b>.
          </>
        ),
      },
    ]
  }
  const { move, dice, weapon, impaired } = event
  if (!move) return [{ seat, text: <>{name} misses the round.</> }]
  const text = (
    <>
      {name}: <i>{move.describe ?? moveTitle(move)}</i>{' '}
      {weapon ? (
        <Die value={dice[0] ?? 0} sides={impaired ? IMPAIRED_DIE : WEAPONS[weapon].die} />
      ) : (
        <Throw move={move} dice={dice} />
      )}
      {outcomeOf(event, names)}
    </>
  )
  return [{ seat, text }]
}
