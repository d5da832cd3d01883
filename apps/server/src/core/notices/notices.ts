import type { Notice } from '@wandplay/protocol'
import type { Tx } from '../../platform/database/database.ts'
import type { JobKind } from '../../platform/database/outbox.ts'
import type { Platform } from '../../platform/platform.ts'
import { insertNotices } from './writing.ts'

const DELIVER: JobKind<{ players: readonly string[]; notice?: Notice }> = 'deliver a notice'

/** What is worth telling a player is stored with its cause, and delivered from the outbox. */
export class Notices {
  constructor(private readonly parts: Pick<Platform, 'outbox' | 'news' | 'time'>) {
    const { outbox, news } = parts
    outbox.handle(DELIVER, ({ players, notice }) => {
      // A bot can answer these without reading its inbox.
      if (
        notice?.kind === 'challenged' ||
        notice?.kind === 'called' ||
        notice?.kind === 'rematch'
      ) {
        const { kind, ...facts } = notice
        news.tell(players, kind, facts)
      }
      news.tell(players, 'notices', {})
    })
  }

  /** Part of one of the outbox's transactions. */
  async send(tx: Tx, players: readonly string[], notice: Notice) {
    if (players.length === 0) return
    const at = this.parts.time.now()
    const letters = [...new Set(players)].map((playerId) => ({ playerId, notice, at }))
    await tx.$executeRaw(insertNotices(letters))
    await this.parts.outbox.add(tx, DELIVER, { players, notice })
  }

  /**
   * Takes back an offer that no longer stands, as part of one of the outbox's transactions. An unread
   * notice that it had covered, such as the duel's result, shows again.
   */
  async withdraw(tx: Tx, { kind, match }: Extract<Notice, { match: string }>) {
    const rows = await tx.$queryRaw<{ playerId: string }[]>`
      WITH offer AS (
        SELECT "playerId", covered IS NOT NULL AND NOT read AS covers FROM "Notice"
        WHERE "matchId" = ${match} AND content ->> 'kind' = ${kind} FOR UPDATE
      ), uncovered AS (
        UPDATE "Notice" SET content = covered, covered = NULL
        WHERE subject = ${match} AND "playerId" IN (SELECT "playerId" FROM offer WHERE covers)
      ), gone AS (
        DELETE FROM "Notice"
        WHERE subject = ${match} AND "playerId" IN (SELECT "playerId" FROM offer WHERE NOT covers)
      )
      SELECT "playerId" FROM offer`
    const players = rows.map(({ playerId }) => playerId)
    if (players.length > 0) await this.parts.outbox.add(tx, DELIVER, { players })
  }
}
