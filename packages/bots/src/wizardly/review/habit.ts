import { sumOf } from '@wandplay/rules'
import {
  MOVE_TITLES,
  MOVES,
  type Move,
  matchups,
  other,
  type Pair,
  type Seat,
} from '@wandplay/rules/wizardly'
import type { MixOption, ReviewedRound } from '../../analyst.ts'

/** A habit is a move made this often after its cue, and this far beyond what best play would. */
const LEAST_TIMES = 3
const LEAST_SHARE = 0.5
const LEAST_DEVIATIONS = 2

/** Moves this close in chance are equally good, and one mix may use any of them. */
const EQUAL = 0.002

/** How often a sound player might make this move here. A forced one says nothing about them. */
function soundShare(mix: MixOption[], move: Move) {
  const best = Math.max(...mix.map(({ winChance }) => winChance))
  const sound = mix.filter(({ winChance }) => winChance >= best - EQUAL)
  const option = sound.find((each) => each.move === move)
  return option ? Math.max(option.share, 1 / sound.length) : 0
}

/** The cue and move by which an opponent could best have read this seat, as a sentence. */
export function habitOf(rounds: ReviewedRound[], seat: Seat, names: Pair<string>): string | null {
  const turns = rounds.flatMap(({ choices }, index) => {
    const choice = choices[seat]
    return choice?.move ? [{ ...choice, last: rounds[index - 1]?.choices }] : []
  })
  const after = (who: Seat, move: Move) => turns.filter(({ last }) => last?.[who]?.move === move)
  const cues = [
    { lead: '', turns },
    ...MOVES.flatMap((move) => [
      { lead: `After a ${MOVE_TITLES[move]} of their own, `, turns: after(seat, move) },
      {
        lead: `After ${names[other(seat)]}’s ${MOVE_TITLES[move]}, `,
        turns: after(other(seat), move),
      },
    ]),
  ]
  const [habit] = cues
    .flatMap(({ lead, turns }) =>
      MOVES.map((move) => {
        const times = turns.filter((turn) => turn.move === move).length
        const shares = turns.map(({ mix }) => soundShare(mix, move))
        // The 1/2 keeps a few odd moves from looking like proof.
        const spread = Math.sqrt(sumOf(shares.map((share) => share * (1 - share))) + 1 / 2)
        return { lead, move, times, of: turns.length, deviations: (times - sumOf(shares)) / spread }
      }),
    )
    .filter(({ times, of }) => times >= LEAST_TIMES && times >= of * LEAST_SHARE)
    .sort((one, next) => next.deviations - one.deviations)
  if (!habit || habit.deviations < LEAST_DEVIATIONS) return null

  const { lead, move, times, of } = habit
  const answers = matchups(move).losesTo.map((answer) => MOVE_TITLES[answer])
  const answer = new Intl.ListFormat('en', { type: 'disjunction' }).format(answers)
  const told = `${lead}${names[seat]} chose ${MOVE_TITLES[move]} ${times} times out of ${of}.`
  return `${told} An opponent who notices will answer with ${answer}.`
}
