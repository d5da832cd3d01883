import type { Needs } from '../../core/core.ts'
import { personWithId } from '../../core/players/names.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Tx } from '../../platform/database/database.ts'
import { inWords } from '../../platform/runtime/limits.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Actor } from '../admin/acts.ts'

type Parts = Needs<'db' | 'time'>

const HOUR_MS = 60 * 60_000

const inForce = ({ time }: Parts) => ({ until: { gt: new Date(time.now()) } })

/** What to tell a player who may not write just now. */
export async function silenceOf(parts: Parts, playerId: string) {
  const silence = await parts.db.silence.findUnique({ where: { playerId, ...inForce(parts) } })
  if (!silence) return null
  const left = inWords(silence.until.getTime() - parts.time.now())
  const reason = silence.reason ? ` Reason: ${silence.reason}` : ''
  const message = `An administrator has silenced you. You can write again in ${left}.${reason}`
  return new Refusal('chat.silenced', message)
}

export async function silence({ db, time }: Parts, by: Actor, id: string, hours: number) {
  const { id: playerId } = await personWithId(db, id)
  const terms = { until: new Date(time.now() + hours * HOUR_MS), reason: by.reason ?? null }
  const act = hours > 0 ? { act: 'silence' as const, detail: `${hours}` } : null
  await db.$transaction([
    db.silence.upsert({ where: { playerId }, create: { playerId, ...terms }, update: terms }),
    db.adminAct.create({ data: { ...by, act: 'unsilence', ...act, subjectId: playerId } }),
  ])
}

export async function readSilences(parts: Parts) {
  const rows = await parts.db.silence.findMany({
    where: inForce(parts),
    select: { until: true, player: { select: PUBLIC_PLAYER } },
    orderBy: { until: 'asc' },
  })
  return rows.map(({ player, until }) => ({ player, until: until.toISOString() }))
}

/** Signing in is no way out of a silence. Of two, the longer stands. */
export async function handOverSilence(tx: Tx, guestId: string, playerId: string) {
  const both = { playerId: { in: [guestId, playerId] } }
  const longer = await tx.silence.findFirst({ where: both, orderBy: { until: 'desc' } })
  if (!longer) return
  await tx.silence.deleteMany({ where: both })
  await tx.silence.create({ data: { ...longer, playerId } })
}
