import type { Tx } from '../../platform/database/database.ts'

export const lessonsOf = (db: Tx, playerId: string) =>
  db.lesson.findMany({
    where: { playerId },
    omit: { playerId: true },
    orderBy: [{ discipline: 'asc' }, { lesson: 'asc' }],
  })

/** A lesson stays finished, so this only ever adds. */
export const noteLessons = (
  db: Tx,
  playerId: string,
  lessons: readonly { discipline: string; lesson: number }[],
) =>
  db.lesson.createMany({
    data: lessons.map((lesson) => ({ ...lesson, playerId })),
    skipDuplicates: true,
  })

export const forgetLessons = (tx: Tx, playerId: string) =>
  tx.lesson.deleteMany({ where: { playerId } })

export async function handOverLessons(tx: Tx, guestId: string, accountId: string) {
  await noteLessons(tx, accountId, await lessonsOf(tx, guestId))
  await forgetLessons(tx, guestId)
}
