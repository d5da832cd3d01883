import { type Dice, disciplineById, entrantWith, pick } from '@wandplay/rules'
import { roundDice } from '@wandplay/rules/match'
import type { BotView, Strategy } from '../bot.ts'
import { type Model, optionsOf } from '../search/model.ts'
import { meanOf, type Player, scoresOf, type Trial } from './trial.ts'

/** A way to play that never looks at the other seat. */
interface Script {
  /** The names of moves. One that cannot be played is passed over. */
  steps: string[]
  /** It takes its steps in turn. If not, it takes the first that it can, every round. */
  cycles: boolean
  kit: unknown
}

export type Suspect = Player & { name: string; script?: Script }

const MAX_STEPS = 6
const GENERATIONS = 6
const BROOD = 24
const SURVIVORS = 6
/** The duels that each suspect plays in a generation. A survivor keeps its earlier scores. */
const AUDITION = 12

/** A move's values in a few words, the same from either seat. */
function nameOf(move: unknown, seat: number): string {
  if (typeof move !== 'object' || move === null) return String(move)
  if ('name' in move) return String(move.name)
  const words = Object.entries(move).flatMap(([key, value]) => {
    if (key === 'target') return value === seat ? 'self' : []
    if (typeof value === 'number' && !Array.isArray(move)) return `${key} ${value}`
    return value === true ? key : value ? nameOf(value, seat) : []
  })
  return words.join(' ')
}

function namedOptions(model: Model, view: BotView, roll: Dice) {
  const rules = disciplineById(model.discipline, view.version)
  const options = optionsOf(model, rules, model.guess(view, roll), view.seat)
  return new Map(options.map((move) => [nameOf(move, view.seat), move]))
}

/** With no step that it can take, it makes the first move listed. */
const following = (model: Model, { steps, cycles }: Script): Strategy => ({
  choose(view, roll) {
    const options = namedOptions(model, view, roll)
    const from = cycles ? (view.round - 1) % steps.length : 0
    const step = [...steps.slice(from), ...steps].find((name) => options.has(name))
    return step === undefined ? [...options.values()][0] : options.get(step)
  },
})

function suspectOf(model: Model, script: Script): Suspect {
  const { steps, cycles, kit } = script
  const manner = steps.length === 1 ? 'Always' : cycles ? 'In turn' : 'The first that it can of'
  const brought = nameOf(kit ?? {}, -1)
  const bringing = brought && `; bringing ${brought}`
  const name = `${manner}: ${steps.join(', ')}${bringing}`
  return { name, script, kit, strategy: following(model, script) }
}

/** Breeds scripts against the practice opponent, and gives the last survivors, the best first. */
export function huntScripts(trial: Trial, seed: string): Suspect[] {
  const { discipline, model, thoughtful, simple } = trial
  const roll = roundDice(`scripts ${seed}`, [], 0)

  /** For each kit, every move that it was seen to have, and those that were thought worth making. */
  const repertoires = new Map<unknown, { open: string[]; made: string[] }>()
  function repertoireOf(kit: unknown) {
    const known = repertoires.get(kit)
    if (known) return known
    const open = new Set<string>()
    const made: string[] = []
    const choose: Strategy['choose'] = (view, dice) => {
      const move = thoughtful.choose(view, dice)
      const options = namedOptions(model, view, dice)
      for (const name of options.keys()) open.add(name)
      if (options.has(nameOf(move, view.seat))) made.push(nameOf(move, view.seat))
      return move
    }
    scoresOf(trial, { strategy: { choose }, kit }, thoughtful, `${seed} repertoire`, 2)
    const repertoire = { open: [...open], made: made.length > 0 ? made : [...open] }
    repertoires.set(kit, repertoire)
    return repertoire
  }
  const anyStep = (kit: unknown) => pick(repertoireOf(kit)[roll(2) === 1 ? 'open' : 'made'], roll)

  function newScript(): Script {
    const { kit } = entrantWith(discipline, {}, roll)
    const steps = Array.from({ length: roll(MAX_STEPS) }, () => anyStep(kit))
    return { steps, cycles: roll(2) === 1, kit }
  }
  function mutated(script: Script): Script {
    const { steps, cycles, kit } = script
    const at = roll(steps.length) - 1
    const changes = [
      { steps: steps.with(at, anyStep(kit)) },
      { steps: steps.toSpliced(at, 0, anyStep(kit)).slice(0, MAX_STEPS) },
      steps.length > 1 ? { steps: steps.toSpliced(at, 1) } : { steps: [...steps, anyStep(kit)] },
      roll(2) === 1 ? { cycles: !cycles } : { steps: steps.toReversed() },
    ]
    return { ...script, ...pick(changes, roll) }
  }

  const scores = new Map<string, number[]>()
  // A few lucky duels must not outrank many good ones.
  const merit = ({ name }: Suspect) => meanOf([...(scores.get(name) ?? []), 0, 0, 0, 1])
  let suspects: Suspect[] = Object.entries(simple).map(([name, strategy]) => ({ name, strategy }))
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const parents = suspects.flatMap(({ script }) => script ?? [])
    const brood = Array.from({ length: BROOD }, (_, nth) =>
      suspectOf(model, parents.length > 0 && nth % 4 ? mutated(pick(parents, roll)) : newScript()),
    )
    const all = [...new Map([...suspects, ...brood].map((each) => [each.name, each])).values()]
    for (const suspect of all) {
      const fresh = scoresOf(trial, suspect, thoughtful, `${seed} ${generation}`, AUDITION)
      scores.set(suspect.name, [...(scores.get(suspect.name) ?? []), ...fresh])
    }
    suspects = all.sort((one, other) => merit(other) - merit(one)).slice(0, SURVIVORS)
  }
  return suspects
}
