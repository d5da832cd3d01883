import type { NewAccount, Player, Session } from '@wandplay/protocol'
import { assertNoPeopleOnlyTournament } from '../bot-accounts/become-bot.ts'
import { forgetHero } from '../forge/hero.ts'
import { newId } from '../ids.ts'
import { setBanned } from '../ladder/ratings.ts'
import { walkOut } from '../matches/walk-out.ts'
import type { JobKind } from '../outbox.ts'
import { type Caller, endSessionsIn, openSession } from '../players/sessions.ts'
import { accountRequired, Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import { leaveEveryTable } from '../tables/departures.ts'
import { leaveEveryTournament } from '../tournaments/acts.ts'
import {
  hashPassword,
  hashRecoveryCode,
  isPasswordOf,
  newRecoveryCode,
  throttled,
} from './credentials.ts'
import { DEPARTED, findAccount, nameKeyOf, withName } from './names.ts'

interface Attempt {
  name: string
  password: string
  address: string
}

const wrong = (message: string) => new Refusal(401, 'auth.wrong_credentials', message)

function assertNotBanned(account: { banned: boolean }) {
  if (account.banned) throw new Refusal(403, 'account.banned', 'This account has been banned.')
}

/** A guest who signs up stays the same player, and so keeps their duels. */
export async function signUp(
  services: Services,
  caller: Player | null,
  attempt: Attempt & { bot: boolean },
) {
  const { db, hall, limits } = services
  await limits.spend('signUps', attempt.address)
  const player = { name: attempt.name, kind: 'account', bot: attempt.bot } as const
  const passwordHash = await hashPassword(attempt.password)
  const recoveryCode = newRecoveryCode()
  const secrets = { passwordHash, recoveryHash: hashRecoveryCode(recoveryCode) }

  const account = await withName(db, player, (keys) =>
    db.$transaction(async (tx): Promise<NewAccount> => {
      const [guest] = await tx.player.updateManyAndReturn({
        where: { id: caller?.id ?? '', kind: 'guest' },
        data: player,
      })
      if (guest?.bot) await assertNoPeopleOnlyTournament(tx, guest.id)
      const { id } = guest ?? (await tx.player.create({ data: { id: newId(), ...player } }))
      await tx.account.create({ data: { playerId: id, ...keys, ...secrets } })
      return { id, ...player, token: await openSession(tx, id), recoveryCode }
    }),
  )
  await hall.playerChanged(account.id)
  return account
}

async function checkedAccount({ db, limits }: Services, attempt: Attempt, message: string) {
  const account = await findAccount(db, attempt.name)
  const right = await throttled(limits, attempt, () => isPasswordOf(account, attempt.password))
  if (!account || !right) throw wrong(message)
  return account
}

export async function signIn(services: Services, attempt: Attempt): Promise<Session> {
  const message = 'That name and password do not match.'
  const account = await checkedAccount(services, attempt, message)
  assertNotBanned(account)
  const { playerId, passwordHash } = account
  const token = await services.db.$transaction(async (tx) => {
    // A new password or a ban may have landed during the check. This holds the row against both.
    const where = { playerId, passwordHash, banned: false }
    const { count } = await tx.account.updateMany({ where, data: { passwordHash } })
    if (count === 0) throw wrong(message)
    return openSession(tx, playerId)
  })
  return { ...account.player, token }
}

/** Sets a new password, ends every session, and trades the used code for a new one. */
export async function recover(services: Services, attempt: Attempt, code: string) {
  const { db, limits, outbox } = services
  const where = { nameKey: nameKeyOf(attempt.name), recoveryHash: hashRecoveryCode(code) }
  const mismatch = wrong('That name and recovery code do not match.')
  // Not counted with guesses at the name, which one who forgot their password has used up.
  await limits.spend('guessesFromAddress', attempt.address)
  const account = await db.account.findUnique({ where, include: { player: true } })
  if (!account) throw mismatch
  assertNotBanned(account)

  const recoveryCode = newRecoveryCode()
  const passwordHash = await hashPassword(attempt.password)
  const data = { passwordHash, recoveryHash: hashRecoveryCode(recoveryCode) }
  return outbox.transaction(async (tx) => {
    if ((await tx.account.updateMany({ where, data })).count === 0) throw mismatch
    await endSessionsIn(tx, outbox, { playerId: account.playerId })
    return { ...account.player, token: await openSession(tx, account.playerId), recoveryCode }
  })
}

/** Asks for the password again, before an act that a borrowed browser must not be enough for. */
export async function confirm(
  services: Services,
  caller: Caller,
  password: string,
  address: string,
) {
  if (caller.kind !== 'account') {
    throw accountRequired('A guest has no password.')
  }
  await checkedAccount(
    services,
    { name: caller.name, password, address },
    'That password is wrong.',
  )
}

export async function changePassword({ outbox }: Services, caller: Caller, password: string) {
  const data = { passwordHash: await hashPassword(password) }
  await outbox.transaction(async (tx) => {
    await tx.account.update({ where: { playerId: caller.id }, data })
    await endSessionsIn(tx, outbox, { playerId: caller.id, tokenHash: { not: caller.session } })
  })
}

/** Takes a banned or deleted account out of all that it is still in. */
export const SEE_OUT: JobKind<{ playerId: string }> = 'see out'

export function accountJobs(services: Services) {
  services.outbox.handle(SEE_OUT, async ({ playerId }) => {
    const player = await services.db.player.findFirst({
      where: { id: playerId, OR: [{ kind: 'deleted' }, { account: { banned: true } }] },
    })
    if (!player) return
    await leaveEveryTournament(services, player, player.kind === 'deleted' ? 'withdrew' : 'removed')
    await walkOut(services, playerId)
    await services.hall.playerChanged(playerId)
  })
}

/** Leaves only a nameless player, in the seats of the duels that they fought. */
export async function deleteAccount(services: Services, player: Player) {
  const { outbox } = services
  const playerId = player.id
  // Before resigning, so that a character fights on under the game master.
  await leaveEveryTable(services, player)
  await leaveEveryTournament(services, player, 'withdrew')
  // Resigning comes first, so that leaving is no way out of a rated defeat.
  await walkOut(services, playerId)
  await outbox.transaction(async (tx) => {
    await setBanned(tx, playerId, true)
    await forgetHero(tx, playerId)
    await tx.kit.deleteMany({ where: { playerId } })
    await tx.block.deleteMany({ where: { blockedId: playerId } })
    await tx.report.deleteMany({
      where: { OR: [{ subjectId: playerId }, { reporterId: playerId }] },
    })
    await tx.account.delete({ where: { playerId } })
    await tx.player.update({ where: { id: playerId }, data: { name: DEPARTED, kind: 'deleted' } })
    const oldNames = { subjectId: playerId, act: 'rename' } as const
    await tx.adminAct.updateMany({ where: oldNames, data: { detail: null } })
    await endSessionsIn(tx, outbox, { playerId })
    // The queue may have paired them once more in between.
    await outbox.add(tx, SEE_OUT, { playerId })
  })
}
