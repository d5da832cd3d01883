import { type SolvedPuzzle, tellLesson, wizardlyAnalyst } from '@wandplay/bots'
import type { Puzzle, PuzzleVerdict } from '@wandplay/protocol'
import type { Move } from '@wandplay/rules/wizardly'
import { LRUCache } from 'lru-cache'
import type { Needs } from '../../core/core.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import { pastSeats, studier } from '../analysis/past.ts'
import { dailyId, dayAt, openDay } from './daily.ts'
import { nextOfRun } from './run.ts'
import { compose, findMistakes, type Recipe } from './tasks.ts'

const PUZZLES_KEPT = 500

interface Posed {
  id: string
  puzzle: SolvedPuzzle
  /** Set in a run. */
  level?: number
  from?: PuzzleVerdict['from']
}

function verdictOn({ puzzle, from = null }: Posed, move: string): PuzzleVerdict {
  const { best, options, rivalMix } = puzzle
  const [first, second] = options
  const chosen = options.find((option) => option.move === move)
  if (!first || !second || !chosen) throw new RangeError(`"${move}" is no answer`)
  const right = move === best
  const lesson = tellLesson(first, right ? second : chosen, rivalMix)
  return { right, move: chosen.move, best, lesson, options, from }
}

/** Lists what may be seen, since the rest is the answer. */
function shown(posed: Posed, answered?: { move: string } | null): Puzzle {
  const { script, seat, rivalMix } = posed.puzzle
  const verdict = answered ? verdictOn(posed, answered.move) : null
  return { id: posed.id, script, seat, rivalMix, verdict }
}

/** No puzzle is stored: each follows from its id. A visitor who is no player has the id ''. */
export class Puzzles {
  private readonly studyMistakes
  private readonly composed

  constructor(private readonly parts: Needs<'db' | 'time' | 'library' | 'workers' | 'pacer'>) {
    this.studyMistakes = studier(parts, findMistakes)
    this.composed = new LRUCache<string, SolvedPuzzle, [Asker, Recipe]>({
      max: PUZZLES_KEPT,
      ignoreFetchAbort: true,
      async fetchMethod(_key, _stale, { context: [asker, recipe] }) {
        const { values } = await parts.library.fetch(wizardlyAnalyst, 'level')
        return parts.workers.run(asker, compose, () => ({ values, ...recipe }))
      },
    })
  }

  async daily(asker: Asker, playerId: string) {
    const now = this.parts.time.now()
    const id = dailyId(now)
    const puzzle = await this.compose(asker, { day: dayAt(now) })
    return shown({ id, puzzle }, await this.answerOf(playerId, id))
  }

  async run(asker: Asker, playerId: string) {
    const { id, level } = await nextOfRun(this.parts.db, playerId)
    return shown({ id, puzzle: await this.compose(asker, { seed: id, level }) })
  }

  async mistake(asker: Asker, playerId: string) {
    const all = await this.mistakes(asker, playerId)
    const answered = await this.parts.db.puzzleAnswer.findMany({
      where: { playerId, puzzleId: { in: all.map(({ id }) => id) } },
    })
    const left = all.filter(({ id }) => !answered.some(({ puzzleId }) => puzzleId === id))
    return { puzzle: left[0] ? shown(left[0]) : null, left: left.length }
  }

  async answer(asker: Asker, playerId: string, puzzleId: string, move: Move) {
    const { db, time } = this.parts
    const posed = await this.find(asker, playerId, puzzleId)
    if (!posed) {
      throw new Refusal(
        'puzzle.not_found',
        'That puzzle is not open to you now. Load the next one.',
      )
    }
    const { level = null, puzzle } = posed
    const right = move === puzzle.best
    // Of two answers at once, the table's key lets in one.
    await db.puzzleAnswer.createMany({
      data: { playerId, puzzleId, move, right, level, at: new Date(time.now()) },
      skipDuplicates: true,
    })
    return verdictOn(posed, (await this.answerOf(playerId, puzzleId))?.move ?? move)
  }

  private async find(asker: Asker, playerId: string, id: string): Promise<Posed | undefined> {
    const [kind, matchId = ''] = id.split('-')
    if (kind === 'own') {
      return (await this.mistakes(asker, playerId, matchId)).find((posed) => posed.id === id)
    }
    const day = openDay(id, this.parts.time.now())
    if (day) return { id, puzzle: await this.compose(asker, { day }) }
    const next = await nextOfRun(this.parts.db, playerId)
    const level = next.id === id ? next.level : (await this.answerOf(playerId, id))?.level
    return level ? { id, level, puzzle: await this.compose(asker, { seed: id, level }) } : undefined
  }

  private async mistakes(asker: Asker, playerId: string, matchId?: string): Promise<Posed[]> {
    const seats = await pastSeats(this.parts, { playerId, matchId })
    return (await this.studyMistakes(asker, seats)).map(({ puzzle, ...from }) => ({
      id: `own-${from.match}-${from.round}-${puzzle.seat}`,
      puzzle,
      from,
    }))
  }

  private compose(asker: Asker, recipe: Recipe) {
    return this.composed.forceFetch(JSON.stringify(recipe), { context: [asker, recipe] })
  }

  private answerOf(playerId: string, puzzleId: string) {
    return this.parts.db.puzzleAnswer.findUnique({
      where: { playerId_puzzleId: { playerId, puzzleId } },
    })
  }
}
