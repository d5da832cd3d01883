import type { InboxLine } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { readLines } from '../../core/notices/inbox.ts'
import type { Device, Push, PushKey } from '../../generated/prisma/client.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { expiryOf, requestFor } from './message.ts'
import { isPushService } from './services.ts'

export const ANSWER_MS = 10_000
/** How long a push is left to the node that took it. The wait doubles with each try. */
export const RETRY_MS = 30_000
const PUSHES_A_ROUND = 100
const NOTICES_A_ROUND = 2000

type Due = Device & Pick<Push, 'noticeId'> & { playerId: string }

/** Retry-After is in seconds, or a date. */
function retryAt(header: string | null, now: number) {
  const at = /^\d+$/.test(header ?? '') ? now + 1000 * Number(header) : Date.parse(header ?? '')
  return new Date(Math.min(at || now + RETRY_MS, now + DAY_MS))
}

/** Carries new notices to their players' devices. Nothing ever waits for a push service to answer. */
export class Courier {
  private readonly underWay = new Map<AbortController, Promise<unknown>>()
  private closed = false

  constructor(
    private readonly parts: Needs<'db' | 'time' | 'log' | 'settings' | 'pacer' | 'audience'>,
    private readonly key: PushKey,
  ) {}

  async round() {
    const { db, time, log } = this.parts
    const now = new Date(time.now())
    await this.queueFresh(now)
    const due = await this.takeDue(now)
    if (due.length === 0) return
    const id = { in: due.map(({ noticeId }) => noticeId) }
    const playerId = { in: due.map((push) => push.playerId) }
    const lines = await readLines(db, { where: { id, playerId, read: false } })
    for (const push of this.closed ? [] : due) {
      const line = lines.find(
        (each) => each.id === String(push.noticeId) && each.playerId === push.playerId,
      )
      const stop = new AbortController()
      const sending = this.carry(push, line, stop)
        .catch((err) => this.closed || log.warn({ err }, 'a push failed, and will be tried again'))
        .finally(() => this.underWay.delete(stop))
      this.underWay.set(stop, sending)
    }
  }

  async close() {
    this.closed = true
    for (const stop of this.underWay.keys()) stop.abort()
    await Promise.all(this.underWay.values())
  }

  /** One statement, so that each notice is queued once, whatever dies and however many nodes ask. */
  private queueFresh(now: Date) {
    return this.parts.db.$executeRaw`
      WITH taken AS (
        UPDATE "Notice" SET fresh = false WHERE ("playerId", subject) IN (
          SELECT "playerId", subject FROM "Notice" WHERE fresh
          LIMIT ${NOTICES_A_ROUND} FOR UPDATE SKIP LOCKED
        ) RETURNING id, "playerId"
      )
      INSERT INTO "Push" (endpoint, "noticeId", "dueAt")
      SELECT endpoint, id, ${now}::timestamptz
      FROM taken JOIN "Session" USING ("playerId") JOIN "Device" USING ("tokenHash")
      ON CONFLICT DO NOTHING`
  }

  private takeDue(now: Date) {
    return this.parts.db.$queryRaw<Due[]>`
      WITH taken AS (
        UPDATE "Push" SET tries = tries + 1,
          "dueAt" = ${now}::timestamptz + ${RETRY_MS} * 2 ^ least(tries, 8) * interval '1 ms'
        WHERE (endpoint, "noticeId") IN (
          SELECT endpoint, "noticeId" FROM "Push" JOIN "Device" USING (endpoint)
          WHERE greatest("dueAt", "quietUntil") <= ${now}
          ORDER BY tries, "dueAt" LIMIT ${PUSHES_A_ROUND} FOR UPDATE OF "Push" SKIP LOCKED
        ) RETURNING endpoint, "noticeId"
      )
      SELECT "Device".*, "noticeId", "playerId"
      FROM taken JOIN "Device" USING (endpoint) JOIN "Session" USING ("tokenHash")`
  }

  /** `line` is missing if the notice has been read, replaced or withdrawn since. */
  private async carry(push: Due, line: InboxLine | undefined, stop: AbortController) {
    const { db, time, log, settings, audience } = this.parts
    const { endpoint, noticeId, playerId } = push
    const url = new URL(endpoint)
    const isWanted =
      line &&
      expiryOf(line) > time.now() &&
      !(line.match && (await audience.findsLooking(line.match, playerId))) &&
      // The owner may have taken its host off the list.
      isPushService(url, settings)
    if (isWanted) {
      const { ok, status, headers } = await this.post(push, line, stop)
      if (status === 404 || status === 410) return db.device.deleteMany({ where: { endpoint } })
      if (status === 429 || status >= 500) {
        const quietUntil = retryAt(headers.get('retry-after'), time.now())
        return db.device.updateMany({ where: { endpoint }, data: { quietUntil } })
      }
      if (!ok) log.warn({ status, service: url.host }, 'a push was refused')
    }
    return db.push.deleteMany({ where: { endpoint, noticeId } })
  }

  private async post(push: Due, line: InboxLine, stop: AbortController) {
    const { time, pacer } = this.parts
    const request = await pacer.step(['push', push.playerId], () =>
      requestFor(line, push, this.key, time.now()),
    )
    const cancel = time.after(ANSWER_MS, () => stop.abort())
    try {
      const { signal } = stop
      const response = await fetch(push.endpoint, { ...request, redirect: 'manual', signal })
      await response.body?.cancel()
      return response
    } finally {
      cancel()
    }
  }
}
