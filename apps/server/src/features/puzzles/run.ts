import { hash } from 'node:crypto'
import type { PuzzleProgress } from '@wandplay/protocol'
import type { Db } from '../../platform/database/database.ts'

// A run is only its answers. Each puzzle follows from the last, so a reload brings the same one.

/** The same for everyone, so that a visitor can look before they are a player. */
const FIRST = { id: 'run-first', level: 1 }

export async function nextOfRun(db: Db, playerId: string) {
  const last = await db.puzzleAnswer.findFirst({
    where: { playerId, level: { not: null } },
    orderBy: { id: 'desc' },
  })
  if (!last?.level) return FIRST
  const id = `run-${hash('sha256', `${playerId} ${last.puzzleId}`).slice(0, 16)}`
  return { id, level: last.right ? last.level + 1 : 1 }
}

export async function runProgress(db: Db, playerId: string): Promise<PuzzleProgress['run']> {
  const { level } = await nextOfRun(db, playerId)
  const { _max } = await db.puzzleAnswer.aggregate({
    where: { playerId, right: true },
    _max: { level: true },
  })
  return { length: level - 1, best: _max.level ?? 0 }
}
