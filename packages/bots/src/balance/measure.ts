import type { BaseSetup } from '@wandplay/rules'
import { AT_RANDOM, type BotView, type Strategy } from '../bot.ts'
import { markdownTable } from '../markdown.ts'
import { type Model, optionsOf } from '../search/model.ts'
import { searcher } from '../search/searcher.ts'
import { scoreFor, spar } from '../spar.ts'
import { HEADING, meanRow, shareRow, type Target } from './figures.ts'
import { huntScripts } from './scripts.ts'
import { meanOf, scoresOf, seated, type Trial } from './trial.ts'

const EVEN: Target = [0.45, 0.55]
/** The duels against the search by which the best of the hunted scripts is picked. */
const PLAY_OFF = 10
const FINALISTS = 3
/** The search's effort where both seats use it, and where its duels are long. */
const PEEKING_EFFORT = 0.4
const PASSIVE_EFFORT = 0.2

const times = <T>(count: number, make: (nth: number) => T) =>
  Array.from({ length: count }, (_, nth) => make(nth))

/** The search, with no attack among its own seat's options. */
function passive({ model, attacks }: Trial): Strategy {
  const searcherFor = (view: BotView) => {
    const options: Model['options'] = (state, seat, rules) =>
      optionsOf(model, rules, state, seat).filter((move) => seat !== view.seat || !attacks(move))
    return searcher({ ...model, options }, PASSIVE_EFFORT)
  }
  return { choose: (view, roll) => searcherFor(view).choose(view, roll) }
}

function peekingScore({ discipline, model }: Trial, seat: number, seed: string) {
  const blind = searcher(model, PEEKING_EFFORT)
  let locked: unknown = null
  const watched: Strategy = {
    ...blind,
    choose(view, roll) {
      locked = blind.choose(view, roll)
      return locked
    },
  }
  const peeking = searcher(model, PEEKING_EFFORT, () => seated(seat, null, locked))
  const strategies = seated(seat, peeking, watched)
  return scoreFor(spar({ discipline, strategies, seed, last: seat }).result, seat)
}

/** The first seat's share, and that of whatever a duelist brought which the other did not. */
function evenness({ discipline, thoughtful, quick, brought }: Trial, seed: string, duels: number) {
  const strategies = times(2, () => quick ?? thoughtful)
  const byChoice = new Map<string, number[]>()
  const firstSeat = times(duels, (duel) => {
    const { result, setup } = spar({ discipline, strategies, seed: `${seed} ${duel}` })
    const state = discipline.start(setup as BaseSetup)
    const choices = times(2, (seat) => brought?.(state, seat) ?? [])
    for (const [seat, own] of choices.entries()) {
      for (const choice of own.filter((each) => !choices[1 - seat]?.includes(each))) {
        byChoice.set(choice, [...(byChoice.get(choice) ?? []), scoreFor(result, seat)])
      }
    }
    return scoreFor(result, 0)
  })
  const choices = [...byChoice].sort(([one], [other]) => one.localeCompare(other))
  return [
    shareRow('First seat', firstSeat, EVEN),
    ...choices.map(([choice, scores]) => shareRow(`Bringing: ${choice}`, scores, EVEN)),
  ]
}

interface Row {
  duels: number
  measure(trial: Trial, seed: string, duels: number): (string | number)[][]
}

export const ROWS: Record<string, Row> = {
  practice: {
    duels: 100,
    measure(trial, seed, duels) {
      const search = { strategy: searcher(trial.model) }
      const scores = scoresOf(trial, search, trial.thoughtful, seed, duels)
      return [shareRow('The search against the practice opponent', scores, [0.6, 1])]
    },
  },

  script: {
    duels: 80,
    measure(trial, seed, duels) {
      const search = searcher(trial.model)
      const finalists = huntScripts(trial, seed)
        .slice(0, FINALISTS)
        .map((suspect) => {
          const score = meanOf(scoresOf(trial, suspect, search, `${seed} play-off`, PLAY_OFF))
          return { suspect, score }
        })
      const { suspect } = finalists.reduce((one, other) => (other.score > one.score ? other : one))
      const scores = scoresOf(trial, suspect, search, `${seed} final`, duels)
      const measure = `The best fixed script found, against the search (${suspect.name})`
      const written = (trial.written ?? []).map((script) => {
        const own = scoresOf(trial, script, search, `${seed} written`, duels)
        return shareRow(`A written script, against the search (${script.name})`, own, [0, 0.45])
      })
      return [shareRow(measure, scores, [0, 0.45]), ...written]
    },
  },

  passive: {
    duels: 60,
    measure(trial, seed, duels) {
      const scores = scoresOf(trial, { strategy: passive(trial) }, AT_RANDOM, seed, duels)
      return [shareRow('Never attacking, against random play', scores, [0, 0.25])]
    },
  },

  peek: {
    duels: 100,
    measure(trial, seed, duels) {
      const scores = times(duels, (duel) => peekingScore(trial, duel % 2, `${seed} ${duel}`))
      const measure = 'Seeing the other’s move first, against the same player blind'
      return [shareRow(measure, scores, [0.6, 1])]
    },
  },

  even: { duels: 1500, measure: evenness },

  rounds: {
    duels: 20,
    measure({ discipline, model }, seed, duels) {
      const strategies = times(2, () => searcher(model))
      const lengths = times(
        duels,
        (duel) => spar({ discipline, strategies, seed: `${seed} ${duel}` }).rounds.length,
      )
      return [meanRow('Rounds, the search against itself', lengths, [5, 15])]
    },
  },
}

export interface Measuring {
  /** Names from `ROWS`. Left out, all of them. */
  rows?: readonly string[] | undefined
  seed?: string | undefined
  /** Left out, each row has its own number. */
  duels?: number | undefined
  /** Told of each row as it is done, since a table takes minutes. */
  onRow?(name: string, row: string): void
}

/** The figures of a trial, as a Markdown table. */
export function balanceTable(trial: Trial, { rows, seed = 'report', duels, onRow }: Measuring) {
  const measured = Object.entries(ROWS)
    .filter(([name]) => rows?.includes(name) ?? true)
    .flatMap(([name, row]) => {
      const lines = row.measure(trial, `${seed} ${name}`, duels ?? row.duels)
      onRow?.(name, lines.map((line) => line[1]).join(', '))
      return lines
    })
  return markdownTable(HEADING, measured)
}
