import type { NewAccount, Player, Session } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { reasonForBan } from '../../core/notices/inbox.ts'
import { keysOf } from '../../core/players/name-keys.ts'
import { claimName, findAccount } from '../../core/players/names.ts'
import { endSessionsIn, openSession, publicPlayer } from '../../core/players/sessions.ts'
import type { Db } from '../../platform/database/database.ts'
import type { Caller } from '../../platform/http/caller.ts'
import { newId } from '../../platform/runtime/ids.ts'
import type { Limits } from '../../platform/runtime/limits.ts'
import { accountRequired, Refusal } from '../../platform/runtime/refusal.ts'
import { assertInvited } from '../club/club.ts'
import { assertNoPeopleOnlyTournament } from '../tournaments/acts.ts'
import {
  hashPassword,
  hashRecoveryCode,
  isPasswordOf,
  newRecoveryCode,
  throttled,
} from './credentials.ts'

interface Attempt {
  name: string
  password: string
  address: string
}

/** With the guest who is to be merged into the account, if any. */
type Entrance = Attempt & { guest: Player | null }

const NO_RESET = { resetHash: null, resetLapsesAt: null }

const wrong = (message: string) => new Refusal('auth.wrong_credentials', message)

async function assertNotBanned(db: Db, account: { playerId: string; banned: boolean }) {
  if (!account.banned) return
  const reason = await reasonForBan(db, account.playerId)
  throw new Refusal(
    'account.banned',
    `This account has been banned.${reason ? ` Reason: ${reason}` : ''}`,
  )
}

/** A guest who signs up stays the same player, and so keeps their duels. */
export async function signUp(
  { db, players, limits }: Needs<'db' | 'players' | 'limits'>,
  caller: Player | null,
  attempt: Attempt & { bot: boolean; invitation?: string | undefined },
) {
  await limits.spend('signUps', attempt.address)
  await assertInvited(db, attempt.invitation)
  const player = { name: attempt.name, kind: 'account', bot: attempt.bot } as const
  const passwordHash = await hashPassword(attempt.password)
  const recoveryCode = newRecoveryCode()
  const secrets = { passwordHash, recoveryHash: hashRecoveryCode(recoveryCode) }

  const account = await db.$transaction(async (tx): Promise<NewAccount> => {
    const keys = await claimName(tx, player.name)
    const [guest] = await tx.player.updateManyAndReturn({
      where: { id: caller?.id ?? '', kind: 'guest' },
      data: player,
    })
    if (guest?.bot) await assertNoPeopleOnlyTournament(tx, guest.id)
    const row = guest ?? (await tx.player.create({ data: { id: newId(), ...player } }))
    await tx.account.create({ data: { playerId: row.id, ...keys, ...secrets } })
    return { ...publicPlayer(row), token: await openSession(tx, row.id), recoveryCode }
  })
  await players.changed(account.id)
  return account
}

/** Guesses count against a password and not a name, so a new one starts afresh, on every node. */
function isRight(limits: Limits, account: { passwordHash: string } | null, attempt: Attempt) {
  const target = account?.passwordHash ?? keysOf(attempt.name).lowerLook
  return throttled(limits, { ...attempt, target }, () => isPasswordOf(account, attempt.password))
}

export async function signIn(
  services: Needs<'db' | 'limits' | 'outbox' | 'players'>,
  attempt: Entrance,
): Promise<Session> {
  const message = 'That name and password do not match.'
  const account = await findAccount(services.db, attempt.name, { former: true })
  if (!(await isRight(services.limits, account, attempt)) || !account) throw wrong(message)
  await assertNotBanned(services.db, account)
  const { playerId, passwordHash } = account
  const token = await services.outbox.transaction(async (tx) => {
    // A new password or a ban may have landed during the check. This holds the row against both.
    const where = { playerId, passwordHash, banned: false }
    const { count } = await tx.account.updateMany({ where, data: { passwordHash } })
    if (count === 0) throw wrong(message)
    if (attempt.guest) await services.players.merge(tx, attempt.guest, account.player)
    return openSession(tx, playerId)
  })
  return { ...account.player, token }
}

/** Sets a new password, ends every session, and trades the used code for a new one. */
export async function recover(
  { db, limits, outbox, players, time }: Needs<'db' | 'limits' | 'outbox' | 'players' | 'time'>,
  attempt: Entrance,
  code: string,
) {
  const mismatch = wrong(
    'That name and code do not match. A code works once, and a reset link for a day.',
  )
  // Not counted with guesses at the password, which one who forgot it has used up.
  await limits.spend('guessesFromAddress', attempt.address)
  const account = await findAccount(db, attempt.name, { former: true })
  const hash = hashRecoveryCode(code)
  const reset = { resetHash: hash, resetLapsesAt: { gt: new Date(time.now()) } }
  const where = { playerId: account?.playerId ?? '', OR: [{ recoveryHash: hash }, reset] }
  if ((await db.account.count({ where })) === 0 || !account) throw mismatch
  await assertNotBanned(db, account)

  const recoveryCode = newRecoveryCode()
  const passwordHash = await hashPassword(attempt.password)
  const data = { passwordHash, recoveryHash: hashRecoveryCode(recoveryCode), ...NO_RESET }
  return outbox.transaction(async (tx) => {
    if ((await tx.account.updateMany({ where, data })).count === 0) throw mismatch
    if (attempt.guest) await players.merge(tx, attempt.guest, account.player)
    await endSessionsIn(tx, outbox, { playerId: account.playerId })
    return { ...account.player, token: await openSession(tx, account.playerId), recoveryCode }
  })
}

/** Asks for the password again, before an act that a borrowed browser must not be enough for. */
export async function confirm(
  { db, limits }: Needs<'db' | 'limits'>,
  caller: Caller,
  password: string,
  address: string,
) {
  if (caller.kind !== 'account') {
    throw accountRequired('A guest has no password.')
  }
  const account = await db.account.findUnique({ where: { playerId: caller.id } })
  if (!(await isRight(limits, account, { name: caller.name, password, address }))) {
    throw wrong('That password is wrong.')
  }
}

export async function changePassword(
  { outbox }: Needs<'outbox'>,
  caller: Caller,
  password: string,
) {
  const data = { passwordHash: await hashPassword(password), ...NO_RESET }
  await outbox.transaction(async (tx) => {
    await tx.account.update({ where: { playerId: caller.id }, data })
    await endSessionsIn(tx, outbox, { playerId: caller.id, tokenHash: { not: caller.session } })
  })
}

export async function replaceRecoveryCode({ db }: Needs<'db'>, playerId: string) {
  const recoveryCode = newRecoveryCode()
  const data = { recoveryHash: hashRecoveryCode(recoveryCode) }
  await db.account.update({ where: { playerId }, data })
  return { recoveryCode }
}
