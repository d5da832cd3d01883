import { accountNamed } from '../../core/players/names.ts'
import type { Db } from '../../platform/database/database.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { hashRecoveryCode, newRecoveryCode } from './credentials.ts'

/**
 * For the server's owner alone: with it, an administrator could read an opponent's locked moves.
 * The code follows a `#`, which a browser sends to no server, so no log or Referer can hold it.
 */
export async function issueResetLink(db: Db, typed: string, base: string, now: number) {
  const { playerId, banned, player } = await accountNamed(db, typed, { former: true, strict: true })
  if (banned) throw new Refusal('account.banned', `${player.name} is banned. Lift the ban first.`)
  const code = newRecoveryCode()
  const data = { resetHash: hashRecoveryCode(code), resetLapsesAt: new Date(now + DAY_MS) }
  await db.$transaction([
    db.account.update({ where: { playerId }, data }),
    db.adminAct.create({ data: { act: 'reset', subjectId: playerId } }),
  ])
  const link = `${base}/recover#${new URLSearchParams({ name: player.name, code })}`
  return `Give this link to ${player.name} alone. It sets a new password once, within a day.\n${link}`
}
