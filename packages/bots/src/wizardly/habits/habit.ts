import { sumOf } from '@wandplay/rules'
import {
  breaksDuty,
  type Duty,
  MOVES,
  type Move,
  other,
  type Scene,
  type Seat,
} from '@wandplay/rules/wizardly'
import { chancesAgainst, type Dilemma } from '../dilemma.ts'

// A habit is a move that follows a cue more often than best play or blind chance can explain.

/** Every round, the first one, or one after the player's own or their foe's move. */
export type Cue = 'always' | 'opening' | `${'own' | 'foe'}:${Move}`

/** What a player had to go on in one round. */
export interface Moment {
  cues: Cue[]
  duty: Duty | null
}

export interface Turn extends Moment {
  move: Move
  /** For each of `MOVES`, the most often that a player with no habit would make it here. */
  usual: number[]
}

export interface Habit {
  cue: Cue
  move: Move
  times: number
  of: number
  /** How often each of `MOVES` followed the cue, under each duty. */
  seen: Map<Duty | null, number[]>
}

/** How likely a habit may be to be chance. One duel can only hint, and a career must convict. */
export const DOUBT = { duel: 0.2, career: 0.0005 }
const LEAST_TIMES = 3

/** Moves this close in chance are equally good, and one mix may use any of them. */
const EQUAL = 0.002

/** False for a duel that is played on from some position. */
export const isOpening = ({ duelists }: Scene) =>
  duelists.every(({ previous, prestige }) => previous === null && prestige === 0)

export function momentOf(scene: Scene, seat: Seat): Moment {
  const [own, foe] = [scene.duelists[seat], scene.duelists[other(seat)]]
  const cues: Cue[] = isOpening(scene) ? ['always', 'opening'] : ['always']
  if (own.previous) cues.push(`own:${own.previous}`)
  if (foe.previous) cues.push(`foe:${foe.previous}`)
  return { cues, duty: own.duty }
}

export function turnOf(moment: Moment, move: Move, dilemma: Dilemma): Turn {
  const chances = chancesAgainst(dilemma, dilemma.replyMix)
  const sound = chances.map((chance) => chance >= dilemma.worth - EQUAL)
  const dutiful = MOVES.map((each) => !breaksDuty(moment.duty, each))
  const evenly = (among: boolean[], index: number) =>
    among[index] ? 1 / among.filter(Boolean).length : 0
  const usual = dilemma.mix.map((share, index) =>
    Math.max(share, evenly(sound, index), evenly(dutiful, index), 1 / MOVES.length),
  )
  return { ...moment, move, usual }
}

/** Chernoff's bound on the odds of this many times or more, where `usual` were to be expected. */
function logOddsOf(times: number, of: number, usual: number) {
  if (times <= usual) return 0
  const rest = of - times
  return times * Math.log(usual / times) + (rest && rest * Math.log((of - usual) / rest))
}

/** Among more candidates, one will stand out sooner by chance. */
const candidatesLike = (cue: Cue) => MOVES.length * (cue.includes(':') ? 2 * MOVES.length : 1)

const zeros = () => MOVES.map(() => 0)

/** Counts one player's moves by their cues. */
export class Tally {
  private readonly cues = new Map<Cue, Pick<Habit, 'of' | 'seen'> & { usual: number[] }>()

  constructor(turns: readonly Turn[] = []) {
    for (const turn of turns) this.add(turn)
  }

  add({ cues, duty, move, usual }: Turn) {
    for (const cue of cues) {
      const before = this.cues.get(cue)
      const seen = before?.seen ?? new Map<Duty | null, number[]>()
      const counts = seen.get(duty) ?? zeros()
      seen.set(
        duty,
        counts.map((count, index) => count + Number(MOVES[index] === move)),
      )
      this.cues.set(cue, {
        of: (before?.of ?? 0) + 1,
        seen,
        usual: usual.map((share, index) => share + (before?.usual[index] ?? 0)),
      })
    }
  }

  /** The surest first. */
  habits(doubt: number): Habit[] {
    return [...this.cues]
      .flatMap(([cue, { of, seen, usual }]) =>
        MOVES.map((move, index) => {
          const times = sumOf([...seen.values()].map((counts) => counts[index] ?? 0))
          const odds = logOddsOf(times, of, usual[index] ?? 0) + Math.log(candidatesLike(cue))
          return { cue, move, times, of, seen, odds }
        }),
      )
      .filter(({ times, odds }) => times >= LEAST_TIMES && odds <= Math.log(doubt))
      .sort((one, next) => one.odds - next.odds)
  }
}

/** The surest first. Each is sought in the turns that those before it leave unexplained. */
export function habitsIn(turns: readonly Turn[], doubt: number): Habit[] {
  const [habit] = new Tally(turns).habits(doubt)
  if (!habit) return []
  const unexplained = turns.filter(({ cues }) => !cues.includes(habit.cue))
  return [habit, ...habitsIn(unexplained, doubt)]
}
