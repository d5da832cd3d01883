import type { Player } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { callOffChallenges } from '../../core/matches/leaving.ts'
import { personWithId } from '../../core/players/names.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { JobKind } from '../../platform/database/outbox.ts'
import { accountRequired, invalid, Refusal } from '../../platform/runtime/refusal.ts'

export const MAX_BLOCKS = 1000

export async function block(
  { db, time, outbox }: Needs<'db' | 'time' | 'outbox'>,
  blocker: Player,
  playerId: string,
) {
  const blockerId = blocker.id
  if (blocker.kind === 'guest') {
    throw accountRequired('Only an account can block.')
  }
  const { id: blockedId } = await personWithId(db, playerId)
  if (blockedId === blockerId) throw invalid('You cannot block yourself.')
  const others = await db.block.count({ where: { blockerId, blockedId: { not: blockedId } } })
  if (others >= MAX_BLOCKS) {
    const message = `You have blocked ${MAX_BLOCKS} players. Unblock one first.`
    throw new Refusal('limit.blocks', message)
  }
  const data = { blockerId, blockedId, at: new Date(time.now()) }
  await outbox.transaction(async (tx) => {
    await tx.block.createMany({ data, skipDuplicates: true })
    await outbox.add(tx, PART, { one: blockerId, other: blockedId })
  })
}

/** Calls off the challenges by name between two players. */
const PART: JobKind<{ one: string; other: string }> = 'part two players'

export function conductJobs(services: Needs<'db' | 'matches' | 'outbox'>) {
  const from = (playerId: string, invitedId: string) => ({
    invitedId,
    seats: { some: { playerId } },
  })
  services.outbox.handle(PART, ({ one, other }) =>
    callOffChallenges(services, { OR: [from(one, other), from(other, one)] }),
  )
}

/** A repeat replaces the note. Once dismissed, a report is heard again only if it says something new. */
export async function report(
  { db, limits, time }: Needs<'db' | 'limits' | 'time'>,
  { reporterId, address }: { reporterId: string; address: string },
  playerId: string,
  note: string | undefined,
) {
  await limits.spend('reports', reporterId)
  await limits.spend('reportsFromAddress', address)
  const { id: subjectId, name } = await personWithId(db, playerId)
  if (subjectId === reporterId) throw invalid('You cannot report yourself.')
  const key = { subjectId, name, reporterId }
  const where = { subjectId_name_reporterId: key }
  const earlier = await db.report.findUnique({ where })
  if (earlier?.dismissed && (note ?? earlier.note) === earlier.note) {
    throw new Refusal(
      'report.dismissed',
      'An administrator has dismissed your earlier report of this name, so this one was not sent. To be heard again, say in the note what is new.',
    )
  }
  const at = new Date(time.now())
  await db.report.upsert({
    where,
    create: { ...key, note, at },
    update: { note, dismissed: false, ...(earlier?.dismissed && { at }) },
  })
}

/** Signing in is no way out of a block or a report. Only those between the two are dropped. */
export async function handOverConduct(tx: Tx, guestId: string, accountId: string) {
  const heirOf = (id: string) => (id === guestId ? accountId : id)
  const blocking = { where: { blockedId: guestId } }
  const blocks = (await tx.block.findMany(blocking))
    .map((each) => ({ ...each, blockedId: accountId }))
    .filter(({ blockerId }) => blockerId !== accountId)
  await tx.block.createMany({ data: blocks, skipDuplicates: true })
  await tx.block.deleteMany(blocking)

  const naming = { where: { OR: [{ subjectId: guestId }, { reporterId: guestId }] } }
  const reports = (await tx.report.findMany(naming))
    .map((each) => ({
      ...each,
      subjectId: heirOf(each.subjectId),
      reporterId: heirOf(each.reporterId),
    }))
    .filter(({ subjectId, reporterId }) => subjectId !== reporterId)
  await tx.report.createMany({ data: reports, skipDuplicates: true })
  await tx.report.deleteMany(naming)
}
