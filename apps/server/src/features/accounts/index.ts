import { Readable } from 'node:stream'
import type { FastifyReply } from 'fastify'
import type { Core, Feature } from '../../core/core.ts'
import { giveCookie, guestIn, takeCookie } from '../../core/players/identity.ts'
import { remakeNameKeys } from '../../core/players/names.ts'
import { endSessions } from '../../core/players/sessions.ts'
import { type CallRequest, saveAs } from '../../platform/http/routes.ts'
import {
  changePassword,
  confirm,
  recover,
  replaceRecoveryCode,
  signIn,
  signUp,
} from './accounts.ts'

/** Signing up, in and out, and what an account’s owner may do with it. */
export function accountsFeature(core: Core): Feature {
  const { outbox, limits, players, settings } = core
  async function welcome<T extends { token: string }>(reply: FastifyReply, session: T) {
    await giveCookie(core, reply, session.token)
    return session
  }

  const entrance = async ({ body, address, headers }: CallRequest<'POST /api/sessions'>) => ({
    ...body,
    address,
    guest: body.bringGuest ? await guestIn(core, headers) : null,
  })

  return {
    routes: {
      'POST /api/accounts': async ({ caller, body, address }, reply) =>
        welcome(reply, await signUp(core, caller, { ...body, address })),
      'POST /api/sessions': async (request, reply) =>
        welcome(reply, await signIn(core, await entrance(request))),
      'POST /api/recoveries': async (request, reply) =>
        welcome(reply, await recover(core, await entrance(request), request.body.code)),

      async 'DELETE /api/sessions/current'({ caller }, reply) {
        if (caller) await endSessions(outbox, { tokenHash: caller.session })
        takeCookie(settings, reply)
      },
      async 'DELETE /api/sessions'({ caller }, reply) {
        await endSessions(outbox, { playerId: caller.id })
        takeCookie(settings, reply)
      },
      async 'PUT /api/me/password'({ caller, body, address }) {
        await confirm(core, caller, body.current, address)
        await changePassword(core, caller, body.password)
      },
      async 'POST /api/me/recovery-code'({ caller, body, address }) {
        await confirm(core, caller, body.password, address)
        return replaceRecoveryCode(core, caller.id)
      },
      async 'GET /api/me/data'({ caller, asker }, reply) {
        await limits.spend('exports', caller.id)
        saveAs(reply, 'wandplay-data.json')
        return Readable.from(players.export(caller.id, asker), { objectMode: false })
      },
      async 'DELETE /api/me'({ caller, body, address }, reply) {
        await confirm(core, caller, body.password, address)
        await players.delete(caller)
        takeCookie(settings, reply)
      },
    },
    players: {
      keys: ['Account.playerId', 'Session.playerId'],
      include: {
        account: { select: { admin: true, diploma: true, abortsInRow: true, ratings: true } },
        sessions: { select: { createdAt: true, label: true } },
      },
    },
    start: () => remakeNameKeys(core.db),
  }
}
