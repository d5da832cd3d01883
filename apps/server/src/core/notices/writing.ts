import type { Notice } from '@wandplay/protocol'
import { Prisma } from '../../generated/prisma/client.ts'

/** A notice and whom it is for. */
export interface Letter {
  playerId: string
  notice: Notice
  at: number
}

/** A newer notice on the same subject takes an older one's place. */
function subjectOf(notice: Notice) {
  if ('match' in notice) return notice.match
  if ('tournament' in notice) return notice.tournament
  if ('season' in notice) return notice.season
  if ('story' in notice) return notice.story
  return 'table' in notice ? notice.table : notice.kind
}

/**
 * One INSERT, which may be a clause of a larger statement. It passes over players who cannot read,
 * and a notice about a duel that they have had already.
 */
export function insertNotices(letters: readonly Letter[], condition = Prisma.sql`true`) {
  const rows = letters.map(({ playerId, notice, at }) => ({
    playerId,
    subject: subjectOf(notice),
    matchId: 'match' in notice ? notice.match : null,
    content: JSON.stringify(notice),
    at,
  }))
  // In one order everywhere, or two writers could deadlock.
  return Prisma.sql`
    INSERT INTO "Notice" ("playerId", subject, "matchId", content, at, read, fresh)
    SELECT "playerId", subject, "matchId", content::json, to_timestamp(at / 1000), false, true
    FROM json_to_recordset(${JSON.stringify(rows)}::json)
      AS letter ("playerId" text, subject text, "matchId" text, content text, at float8)
    JOIN "Player" ON id = "playerId" AND kind IN ('guest', 'account')
    WHERE ${condition}
    ORDER BY "playerId" COLLATE "C", subject COLLATE "C"
    ON CONFLICT ("playerId", subject) DO UPDATE SET (id, content, at, read, fresh, covered) = (
      excluded.id, excluded.content, excluded.at, false, true,
      CASE WHEN NOT "Notice".read THEN "Notice".content END
    ) WHERE "Notice"."matchId" IS NULL OR "Notice".content::text <> excluded.content::text`
}
