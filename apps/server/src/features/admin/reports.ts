import type { Reports } from '@wandplay/protocol'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Db } from '../../platform/database/database.ts'
import { pageOf } from '../../platform/database/paging.ts'
import type { Actor } from './acts.ts'

const PAGE_SIZE = 20
const NOTES_SHOWN = 5

/** The open reports by player, the most reported first. */
export async function readReports(db: Db, page: number): Promise<Reports> {
  const { rows, more } = await pageOf(
    page,
    PAGE_SIZE,
    ({ skip, take }) => db.$queryRaw<{ subjectId: string; reporters: number }[]>`
      SELECT "subjectId", count(DISTINCT "reporterId")::int AS reporters
      FROM "Report" WHERE NOT dismissed GROUP BY "subjectId"
      ORDER BY reporters DESC, min(at), "subjectId" OFFSET ${skip} LIMIT ${take}`,
  )
  const reports: Reports['reports'] = []
  for (const { subjectId, reporters } of rows) {
    const latest = await db.report.findMany({
      where: { subjectId, dismissed: false },
      include: { subject: { select: PUBLIC_PLAYER }, reporter: { select: PUBLIC_PLAYER } },
      orderBy: { at: 'desc' },
      take: NOTES_SHOWN,
    })
    const player = latest[0]?.subject
    const dated = latest.map((each) => ({ ...each, at: each.at.toISOString() }))
    if (player) reports.push({ player, reporters, latest: dated })
  }
  return { reports, more }
}

export async function dismissReports(db: Db, by: Actor, subjectId: string) {
  await db.$transaction(async (tx) => {
    const where = { subjectId, dismissed: false }
    const { count } = await tx.report.updateMany({ where, data: { dismissed: true } })
    if (count > 0) await tx.adminAct.create({ data: { ...by, act: 'acquit', subjectId } })
  })
}
