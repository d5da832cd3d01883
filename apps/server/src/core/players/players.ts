import type { Belongings, Player } from '@wandplay/protocol'
import type { Prisma } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { JobKind } from '../../platform/database/outbox.ts'
import type { Platform } from '../../platform/platform.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import { DEPARTED } from './names.ts'
import { endSessionsIn } from './sessions.ts'

export const IDLE_GUEST_MS = 30 * DAY_MS

/** A part of an export: plain JSON, or for a long list, the text of each item in turn. */
type Section = unknown | AsyncIterable<string | Uint8Array>

/** How a feature answers for what it keeps about players. */
export interface PlayerData {
  /** Its foreign keys to a player or an account, as `Table.column`. A test holds it to them. */
  keys: readonly string[]
  /** What an export's `player` includes. */
  include?: Prisma.PlayerInclude
  /** An export's further sections. */
  export?(playerId: string, asker: Asker): Promise<Record<string, Section>>
  /** In the transaction that bans an account, or lifts the ban. */
  ban?(tx: Tx, playerId: string, banned: boolean): Promise<unknown>
  /** Takes a player out of whatever is under way. It may be asked more than once. */
  leave?(player: Player, why: Departure): Promise<unknown>
  /** In the transaction that deletes an account. The player's row stays, without its name. */
  delete?(tx: Tx, playerId: string): Promise<unknown>
  /** What a guest is told that they would bring to an account. */
  belongings?(playerId: string): Promise<Partial<Belongings>>
  /** Why these two cannot be merged yet, a sentence each. It comes first, so it may take locks. */
  obstacles?(tx: Tx, guest: Player, account: Player): Promise<string[]>
  /**
   * In the transaction that hands all that a guest has to an account. It is asked again afterwards,
   * for what was being written meanwhile, and must then do no harm.
   */
  merge?(tx: Tx, guestId: string, accountId: string): Promise<unknown>
  /** Their name, kind or look has changed. */
  changed?(playerId: string): Promise<unknown>
  /** What must be true of a guest before they may be swept away. */
  idleGuest?: Prisma.PlayerWhereInput
}

type Departure = 'banned' | 'deleted'

const SEE_OUT: JobKind<{ playerId: string }> = 'see out'
const FINISH_MERGE: JobKind<{ guestId: string; accountId: string }> = 'finish a merge'

/** Far longer than any request that a guest had under way. */
const MERGE_SETTLES_MS = 60 * 60_000

const isList = (section: Section): section is AsyncIterable<string | Uint8Array> =>
  Symbol.asyncIterator in Object(section)

/** Does to a player what every feature has a part in. */
export class Players {
  constructor(
    private readonly parts: Pick<Platform, 'db' | 'outbox' | 'time'>,
    private readonly features: readonly { players?: PlayerData }[],
  ) {
    parts.outbox.handle(SEE_OUT, async ({ playerId }) => {
      const player = await parts.db.player.findFirst({ where: { id: playerId, ...GONE } })
      if (!player) return
      await this.leave(player, player.kind === 'deleted' ? 'deleted' : 'banned')
      await this.changed(playerId)
    })
    parts.outbox.handle(FINISH_MERGE, ({ guestId, accountId }) =>
      this.finishMerge(guestId, accountId),
    )
  }

  private get all() {
    return this.features.flatMap(({ players }) => players ?? [])
  }

  async changed(playerId: string) {
    for (const data of this.all) await data.changed?.(playerId)
  }

  /** Part of one of the outbox's transactions. */
  async ban(tx: Tx, playerId: string, banned: boolean) {
    for (const data of this.all) await data.ban?.(tx, playerId, banned)
    await tx.account.update({ where: { playerId }, data: { banned } })
    if (banned) await this.seeOut(tx, playerId)
  }

  /** Leaves only a nameless player, in the seats of the duels that they fought. */
  async delete(player: Player) {
    const playerId = player.id
    // First, so that deleting is no way out of a rated defeat.
    await this.leave(player, 'deleted')
    await this.parts.outbox.transaction(async (tx) => {
      for (const data of this.all) await data.delete?.(tx, playerId)
      await tx.account.delete({ where: { playerId } })
      await tx.player.updateMany({
        where: { OR: [{ id: playerId }, { heirId: playerId }] },
        data: { name: DEPARTED, kind: 'deleted' },
      })
      // They may have been paired once more in between.
      await this.seeOut(tx, playerId)
    })
  }

  async belongings(playerId: string) {
    const all = {}
    for (const data of this.all) Object.assign(all, await data.belongings?.(playerId))
    return all as Belongings
  }

  /**
   * Hands all that a guest has to an account, as part of one of the outbox's transactions. The
   * guest's row stays, to say who is meant by the id in their duels' logs.
   */
  async merge(tx: Tx, guest: Player, account: Player) {
    const { outbox, time } = this.parts
    // Two guests that join one account take turns, and a guest is merged once.
    await tx.$executeRaw`SELECT FROM "Account" WHERE "playerId" = ${account.id} FOR NO KEY UPDATE`
    const { count } = await tx.player.updateMany({
      where: { id: guest.id, kind: 'guest' },
      data: { kind: 'deleted', heirId: account.id, mergedAt: new Date(time.now()) },
    })
    if (count === 0) return

    const obstacles: string[] = []
    for (const data of this.all)
      obstacles.push(...((await data.obstacles?.(tx, guest, account)) ?? []))
    if (obstacles.length > 0) {
      const refusal = `${guest.name} cannot be merged into ${account.name} yet.`
      throw new Refusal('account.cannot_merge', [refusal, ...obstacles].join(' '))
    }
    await this.handOver(tx, guest.id, account.id)
    await endSessionsIn(tx, outbox, { playerId: guest.id })
    await outbox.add(tx, FINISH_MERGE, { guestId: guest.id, accountId: account.id })
  }

  /** All that is kept about a player, as JSON text in pieces, since it may be long. */
  async *export(playerId: string, asker: Asker) {
    const include = Object.assign({}, ...this.all.map((data) => data.include))
    const player = await this.parts.db.player.findUnique({ where: { id: playerId }, include })
    yield `{"player":${JSON.stringify(player)}`
    for (const data of this.all) {
      for (const [name, section] of Object.entries((await data.export?.(playerId, asker)) ?? {})) {
        yield `,\n"${name}":`
        if (!isList(section)) yield JSON.stringify(section)
        else yield* listed(section)
      }
    }
    yield '}\n'
  }

  async sweepGuests() {
    const { db, time } = this.parts
    const createdAt = { lt: new Date(time.now() - IDLE_GUEST_MS) }
    const AND = this.all.flatMap(({ idleGuest }) => idleGuest ?? [])
    await db.player.deleteMany({ where: { kind: 'guest', createdAt, AND } })

    const lately = { gt: new Date(time.now() - MERGE_SETTLES_MS) }
    const where = { heirId: { not: null }, mergedAt: lately, NOT: { heir: GONE } }
    for (const { id, heirId } of await db.player.findMany({ where })) {
      if (heirId) await this.finishMerge(id, heirId)
    }
  }

  private async handOver(tx: Tx, guestId: string, accountId: string) {
    for (const data of this.all) await data.merge?.(tx, guestId, accountId)
  }

  /** A merge holds up no move, so this goes back for whatever was being written in the guest's name. */
  private async finishMerge(guestId: string, accountId: string) {
    await this.changed(guestId)
    await this.parts.outbox.transaction((tx) => this.handOver(tx, guestId, accountId))
    await this.changed(guestId)
    await this.changed(accountId)
  }

  /** In reverse, so that a table can hand a character on before the core resigns their seat. */
  private async leave(player: Player, why: Departure) {
    for (const data of this.all.toReversed()) await data.leave?.(player, why)
  }

  private async seeOut(tx: Tx, playerId: string) {
    await endSessionsIn(tx, this.parts.outbox, { playerId })
    await this.parts.outbox.add(tx, SEE_OUT, { playerId })
  }
}

async function* listed(items: AsyncIterable<string | Uint8Array>) {
  let comma = ''
  yield '['
  for await (const item of items) {
    yield `${comma}\n`
    yield item
    comma = ','
  }
  yield ']'
}

/** Deleted or banned. */
export const GONE = {
  OR: [{ kind: 'deleted' }, { account: { banned: true } }],
} satisfies Prisma.PlayerWhereInput
