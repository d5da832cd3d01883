import { type Dice, pick } from '@wandplay/rules'
import { KINDS, MOVES, type Move } from '@wandplay/rules/wizardly'
import type { Strategy } from '../../bot.ts'
import type { WizardlyView } from '../view.ts'
import { pickBy, type Sight, soundAmong } from './opponent.ts'

/** The moves that a pupil would like to make, the best first. */
type Plan = (sight: Sight) => readonly Move[]

// biome-ignore format: a table
const AGAINST_THE_BOOK: [Move, Move[]][] = [
  ['flick', ['lunge']], ['parry', ['swish']], ['swish', ['lunge', 'dodge']],
  ['feint', ['swish', 'parry']], ['lunge', ['feint']], ['dodge', ['feint', 'flick']],
]

/** Each opponent's `counter`, taken at its word. None of them asks the habit's own code. */
const COUNTERS: Record<string, Plan> = {
  pip: () => ['lunge'],
  thistle: ({ foe }) => (foe.duty === 'attack' ? [] : ['swish']),
  osric: ({ own: { previous } }) =>
    previous === 'flick' || previous === 'swish' ? ['feint'] : previous ? ['lunge'] : [],
  sable: ({ foe }) => (foe.previous === 'feint' ? ['feint'] : ['swish']),
  fennimore: ({ foe: { previous } }) =>
    previous ? [KINDS[previous] === 'defence' ? 'lunge' : 'flick'] : [],
  brann: ({ foe }) =>
    foe.hp - foe.damage > 20 ? ['lunge'] : foe.duty === 'defence' ? ['flick'] : ['feint'],
  mirabel: () => ['swish'],
  quill: ({ foe }) => AGAINST_THE_BOOK.find(([move]) => !foe.used.includes(move))?.[1] ?? [],
  oakum: ({ round }) => [round % 2 === 1 ? 'swish' : 'feint'],
  coda: ({ first }) => (first ? ['lunge'] : ['feint']),
  sibyl: ({ first }) => (first ? ['lunge'] : ['swish']),
  rector: ({ first, foresight }) => {
    if (first) return first === 'feint' ? ['flick'] : ['lunge']
    return foresight === 'attack' ? ['feint'] : ['swish']
  },
}

/** Keeps its duties, punishes a disarmed foe as the tutorial shows, and guesses where its plan is silent. */
const following = (plan: Plan): Strategy => ({
  choose: (view: WizardlyView, roll: Dice) =>
    pickBy(view, (sight) => {
      const wishes: readonly Move[] =
        sight.foe.duty === 'recover' ? ['feint', 'flick'] : plan(sight)
      return soundAmong(wishes, sight.own)[0] ?? pick(soundAmong(MOVES, sight.own), roll)
    }),
})

/** Has taken the tutorial, and reads no habit. */
export const GUESSER = following(() => [])

/** Knows what a victory over this opponent teaches, and no more. */
export function pupilOf(opponent: string) {
  const counter = COUNTERS[opponent]
  if (!counter) throw new RangeError(`No counter is written for ${opponent}`)
  return following(counter)
}
