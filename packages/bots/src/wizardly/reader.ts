import { sumOf } from '@wandplay/rules'
import { type Duty, MOVES, type Move } from '@wandplay/rules/wizardly'

/** What a player's next move might depend on. A missed round is null. */
interface Cues {
  duty: Duty | null
  /** This duel's moves so far: the player's own, and their opponent's. */
  own: (Move | null)[]
  faced: (Move | null)[]
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1)

/** Each sorts moments into those that it takes to be alike. */
const HUNCHES: ((cues: Cues) => string)[] = [
  ({ duty }) => `${duty}`,
  ({ own }) => `${own.length}`,
  ({ duty, own }) => `${duty} ${own.at(-1)}`,
  ({ duty, faced }) => `${duty} ${faced.at(-1)}`,
  ({ duty, own, faced }) => `${duty} ${own.at(-1)} ${faced.at(-1)}`,
  ...[1, 2, 3, 5].map((length) => (cues: Cues) => `${cues.own.slice(-length)}`),
  ...upTo(5).map((beat) => (cues: Cues) => `${cues.duty} ${cues.own.length % (beat + 1)}`),
]

/** A player may simply repeat what they did this many rounds ago, even from one duel to the next. */
const ECHOES = upTo(10)
const ECHO_WEIGHT = 3

/** What is left of older moves when a like moment comes again. */
const FADING = 0.85
/** The count that every move starts with. */
const BENEFIT_OF_DOUBT = 0.05
/** The trust that is shared out again each round, so that a new habit is soon noticed. */
const SECOND_CHANCE = 0.02
/** About how many rounds `sureness` looks back over. */
const RECENT = 3

const sharesOf = (weights: number[]) => {
  const total = sumOf(weights)
  return weights.map((weight) => weight / total)
}

/** Predicts one player's moves from many hunches, and trusts each as far as it has been right. */
export class Reader {
  /** The chance that it lately gave to the moves that came. */
  sureness = 1 / MOVES.length
  private trust = sharesOf([...HUNCHES, ...ECHOES].map(() => 1))
  private readonly hunches = HUNCHES.map((keyOf) => ({ keyOf, seen: new Map<string, number[]>() }))
  private readonly everything: Move[] = []
  private own: Cues['own'] = []
  private faced: Cues['faced'] = []

  beginDuel() {
    this.own = []
    this.faced = []
  }

  /** A chance for each of `MOVES`. */
  predict(duty: Duty | null): number[] {
    const guesses = this.guesses(this.countsFor(duty))
    return MOVES.map((_, move) => sumOf(this.backing(guesses, move)))
  }

  learn(duty: Duty | null, made: Move | null, faced: Move | null) {
    if (made) {
      const move = MOVES.indexOf(made)
      const counts = this.countsFor(duty)
      const backing = this.backing(this.guesses(counts), move)
      // Anyone can tell that a disarmed duelist will dodge.
      if (duty !== 'recover') this.sureness += (sumOf(backing) - this.sureness) / RECENT
      this.trust = sharesOf(
        sharesOf(backing).map((share) => share + SECOND_CHANCE / backing.length),
      )
      for (const alike of counts) {
        for (const [each, count] of alike.entries()) alike[each] = count * FADING + +(each === move)
      }
      this.everything.push(made)
    }
    this.own.push(made)
    this.faced.push(faced)
  }

  /** For each hunch, the moves made at moments like this one. */
  private countsFor(duty: Duty | null) {
    return this.hunches.map(({ keyOf, seen }) => {
      const key = keyOf({ duty, own: this.own, faced: this.faced })
      const counts = seen.get(key) ?? MOVES.map(() => 0)
      seen.set(key, counts)
      return counts
    })
  }

  private guesses(counts: number[][]) {
    const echoes = ECHOES.map((ago) =>
      MOVES.map((move) => (move === this.everything.at(-ago) ? ECHO_WEIGHT : 0)),
    )
    return [...counts, ...echoes].map((each) =>
      sharesOf(each.map((count) => count + BENEFIT_OF_DOUBT)),
    )
  }

  private backing(guesses: number[][], move: number) {
    return guesses.map((guess, index) => (guess[move] ?? 0) * (this.trust[index] ?? 0))
  }
}
