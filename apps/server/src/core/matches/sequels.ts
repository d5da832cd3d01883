import { allHaveMoved, type Entry, type Match } from '@wandplay/rules/match'
import { inBatches } from '../../platform/database/batches.ts'
import type { Tx } from '../../platform/database/database.ts'
import { sqlIn } from '../../platform/database/sql.ts'
import type { Platform } from '../../platform/platform.ts'
import { FairQueue } from '../../platform/workers/fair-queue.ts'
import type { MatchDetails } from './details.ts'
import { comersIn, insertLines, type LogLine } from './log-lines.ts'
import type { Ending, OriginOf } from './origin.ts'
import type { Rater } from './rater.ts'
import { timedDeadline } from './timekeeper.ts'

export type SequelParts = Pick<Platform, 'outbox'> & { originOf: OriginOf; rater(): Rater }

interface RatedEnding extends Ending {
  line: LogLine
  origin: MatchDetails['origin']
  /** Whether it changes ratings, unless its origin says otherwise. */
  played: boolean
}

/** Commits the entries that must do more in the same transaction, as a result changes ratings. */
export class Sequels {
  /** Many transactions at once would keep other matches' moves waiting. */
  private readonly queue = new FairQueue(1, 250)

  constructor(private readonly parts: SequelParts) {}

  /** Gives nothing for an entry that has no sequel, as most have not. */
  commit(line: LogLine, before: Match, after: Match, { origin, stakes }: MatchDetails) {
    const { entry } = line
    const { charter, result } = after
    if (result && charter.rated) {
      const played = stakes.rated && result.by !== 'abort' && allHaveMoved(before, after)
      return this.endRated({ line, match: { ...after, result }, last: entry, origin, played })
    }
    const sequel = this.sequelOf(entry, after, origin)
    if (!sequel) return undefined
    const together = async (tx: Tx) => {
      const [stored = false] = await insertSoon(tx, [line])
      if (stored) await sequel(tx)
      return stored
    }
    return this.queue.run([line.matchId, ''], () => this.parts.outbox.transaction(together))
  }

  private sequelOf(entry: Entry, after: Match, origin: MatchDetails['origin']) {
    const { charter, result, turn } = after
    const { ended, reinforced } = this.parts.originOf(origin)
    const comers = comersIn(entry)
    if (comers && reinforced) return (tx: Tx) => reinforced(tx, after, comers)
    if (result && ended)
      return (tx: Tx) => ended(tx, [{ match: { ...after, result }, last: entry }])
    if (!charter.rated || !turn) return undefined

    const { id } = charter
    const players = after.players.filter((player) => player !== null)
    const timed = Boolean(timedDeadline(after))
    if (entry.type === 'start' && timed)
      return (tx: Tx) => this.parts.rater().occupy(tx, id, players)
    if (entry.type !== 'sit') return undefined
    return async (tx: Tx) => {
      const [ratedLeft] = await this.parts.rater().admit(tx, [{ id, players, timed }])
      // One that was shown as unrated stays so.
      await tx.match.updateMany({ where: { id, ratedLeft: { not: null } }, data: { ratedLeft } })
    }
  }

  private readonly endRated = inBatches((endings: RatedEnding[]) =>
    this.parts.outbox.transaction((tx) => this.endAll(tx, endings)),
  )

  private async endAll(tx: Tx, offered: RatedEnding[]) {
    const { originOf, rater } = this.parts
    const stored = await insertSoon(
      tx,
      offered.map(({ line }) => line),
    )
    const endings = offered.filter((_, index) => stored[index])
    if (endings.length === 0) return stored

    const counted: Ending[] = []
    for (const ending of endings.filter(({ played }) => played)) {
      if ((await originOf(ending.origin).counts?.(tx, ending.match)) ?? true) counted.push(ending)
    }
    await rater().ended(tx, endings, counted)
    for (const name of new Set(endings.map(({ origin }) => origin))) {
      const own = endings.filter(({ origin }) => origin === name)
      await originOf(name).ended?.(tx, own)
    }
    return stored
  }
}

/** Failing soon earns the round a fresh clock, before another node calls time on it. */
async function insertSoon(tx: Tx, lines: LogLine[]) {
  await tx.$executeRaw`SET LOCAL lock_timeout = '3s'`
  return insertLines(sqlIn(tx), lines)
}
