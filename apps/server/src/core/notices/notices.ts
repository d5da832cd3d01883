import type { Notice } from '@wandplay/protocol'
import type { Tx } from '../../platform/database/database.ts'
import type { JobKind } from '../../platform/database/outbox.ts'
import type { Platform } from '../../platform/platform.ts'
import type { PlayerData } from '../players/players.ts'

const DELIVER: JobKind<{ players: readonly string[]; notice: Notice }> = 'deliver a notice'

/** What is worth telling a player is stored with its cause, and delivered from the outbox. */
export class Notices {
  constructor(private readonly parts: Pick<Platform, 'outbox' | 'news' | 'time'>) {
    parts.outbox.handle(DELIVER, ({ players, notice: { kind, ...facts } }) =>
      parts.news.tell(players, kind, facts),
    )
  }

  /** Part of one of the outbox's transactions. */
  async send(tx: Tx, players: readonly string[], notice: Notice) {
    await tx.$executeRaw`
      INSERT INTO "Notice" ("playerId", subject, content, at, read)
      SELECT unnest(${players}::text[]), ${notice.match}, ${JSON.stringify(notice)}::json,
        ${new Date(this.parts.time.now())}, false
      ON CONFLICT ("playerId", subject)
      DO UPDATE SET (content, at, read) = (excluded.content, excluded.at, false)`
    await this.parts.outbox.add(tx, DELIVER, { players, notice })
  }
}

export const NOTICE_DATA: PlayerData = {
  keys: ['Notice.playerId'],
  include: { notices: { select: { content: true, at: true, read: true } } },
  delete: (tx, playerId) => tx.notice.deleteMany({ where: { playerId } }),
  async merge(tx, guestId, playerId) {
    await tx.$executeRaw`
      UPDATE "Notice" SET "playerId" = ${playerId} WHERE "playerId" = ${guestId}
        AND subject NOT IN (SELECT subject FROM "Notice" WHERE "playerId" = ${playerId})`
    await tx.notice.deleteMany({ where: { playerId: guestId } })
  },
}
