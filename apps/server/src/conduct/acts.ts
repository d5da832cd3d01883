import type { Player } from '@wandplay/protocol'
import type { Db } from '../database/database.ts'
import { callOffChallenges } from '../matches/challenges.ts'
import type { JobKind } from '../outbox.ts'
import { PUBLIC_PLAYER } from '../players/sessions.ts'
import { accountRequired, invalid, Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'

export const MAX_BLOCKS = 1000

/** A guest or an account: neither a built-in opponent nor what is left of a deleted account. */
export async function personWithId(db: Db, id: string) {
  const where = { id, kind: { notIn: ['builtin' as const, 'deleted' as const] } }
  const player = await db.player.findFirst({ where, select: PUBLIC_PLAYER })
  if (!player) throw new Refusal(404, 'player.not_found', 'No guest or account has that id.')
  return player
}

export async function block(services: Services, blocker: Player, blockedId: string) {
  const { db, time, outbox } = services
  const blockerId = blocker.id
  if (blocker.kind === 'guest') {
    throw accountRequired('Only an account can block.')
  }
  if (blockedId === blockerId) throw invalid('You cannot block yourself.')
  await personWithId(db, blockedId)
  const others = await db.block.count({ where: { blockerId, blockedId: { not: blockedId } } })
  if (others >= MAX_BLOCKS) {
    const message = `You have blocked ${MAX_BLOCKS} players. Unblock one first.`
    throw new Refusal(409, 'limit.blocks', message)
  }
  const data = { blockerId, blockedId, at: new Date(time.now()) }
  await outbox.transaction(async (tx) => {
    await tx.block.createMany({ data, skipDuplicates: true })
    await outbox.add(tx, PART, { one: blockerId, other: blockedId })
  })
}

/** Calls off the challenges by name between two players. */
const PART: JobKind<{ one: string; other: string }> = 'part two players'

export function conductJobs(services: Services) {
  const from = (playerId: string, invitedId: string) => ({
    invitedId,
    seats: { some: { playerId } },
  })
  services.outbox.handle(PART, ({ one, other }) =>
    callOffChallenges(services, { OR: [from(one, other), from(other, one)] }),
  )
}

/** A repeat changes only the note, so it cannot reopen a report that was dismissed. */
export async function report(
  { db, limits, time }: Services,
  { reporterId, address }: { reporterId: string; address: string },
  subjectId: string,
  note: string | undefined,
) {
  if (subjectId === reporterId) throw invalid('You cannot report yourself.')
  await limits.spend('reports', reporterId)
  await limits.spend('reportsFromAddress', address)
  const { name } = await personWithId(db, subjectId)
  const key = { subjectId, name, reporterId }
  await db.report.upsert({
    where: { subjectId_name_reporterId: key },
    create: { ...key, note, at: new Date(time.now()) },
    update: { name, note },
  })
}
