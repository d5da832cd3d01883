import type { Core, Feature } from '../../core/core.ts'
import type { Tx } from '../../platform/database/database.ts'
import { dailyProgress } from './daily.ts'
import { Puzzles } from './puzzles.ts'
import { runProgress } from './run.ts'

/** Where both have answered a puzzle, the earlier answer stands. */
async function handOverAnswers(tx: Tx, guestId: string, accountId: string) {
  await tx.$executeRaw`
    DELETE FROM "PuzzleAnswer" later USING "PuzzleAnswer" earlier
    WHERE later."playerId" IN (${guestId}, ${accountId}) AND earlier."playerId" IN (${guestId}, ${accountId})
      AND later."puzzleId" = earlier."puzzleId" AND later.id > earlier.id`
  await tx.puzzleAnswer.updateMany({ where: { playerId: guestId }, data: { playerId: accountId } })
}

/** The daily puzzle, the endless run, and a player's own mistakes. */
export function puzzlesFeature(core: Core): Feature {
  const { db, limits } = core
  const puzzles = new Puzzles(core)
  return {
    routes: {
      'GET /api/puzzles': async ({ caller }) => ({
        daily: await dailyProgress(core, caller?.id ?? ''),
        run: await runProgress(db, caller?.id ?? ''),
      }),
      'GET /api/puzzles/daily': ({ asker, caller }) => puzzles.daily(asker, caller?.id ?? ''),
      'GET /api/puzzles/run': ({ asker, caller }) => puzzles.run(asker, caller?.id ?? ''),
      'GET /api/puzzles/mistakes': ({ asker, caller }) => puzzles.mistake(asker, caller?.id ?? ''),
      async 'POST /api/puzzles/:id/answers'({ asker, caller, params, body }) {
        await limits.spend('answers', caller.id)
        return puzzles.answer(asker, caller.id, params.id, body.move)
      },
    },
    players: {
      keys: ['PuzzleAnswer.playerId'],
      include: { puzzleAnswers: { omit: { id: true, playerId: true }, orderBy: { id: 'asc' } } },
      delete: (tx, playerId) => tx.puzzleAnswer.deleteMany({ where: { playerId } }),
      belongings: async (playerId) => ({
        puzzles: await db.puzzleAnswer.count({ where: { playerId } }),
      }),
      merge: handOverAnswers,
      idleGuest: { puzzleAnswers: { none: {} } },
    },
  }
}
