import { Readable } from 'node:stream'
import {
  departureRequest,
  doneSchema,
  newAccountSchema,
  passwordRequest,
  recoveryRequest,
  sessionSchema,
  signInRequest,
  signUpRequest,
} from '@wandplay/protocol'
import type { FastifyReply } from 'fastify'
import type { App } from '../http/app.ts'
import { giveCookie, identify, requireOwner, takeCookie } from '../players/identity.ts'
import { endSessions } from '../players/sessions.ts'
import { NEEDS_TOKEN, TOKEN_OPTIONAL } from '../reference/security.ts'
import type { Services } from '../services.ts'
import { changePassword, confirm, deleteAccount, recover, signIn, signUp } from './accounts.ts'
import { EXPORT, exportPlayer } from './export.ts'

const DONE = { ok: true } as const
const response = { 200: doneSchema }

export function accountRoutes(app: App, services: Services) {
  async function welcome<T extends { token: string }>(reply: FastifyReply, session: T) {
    await giveCookie(services, reply, session.token)
    return session
  }

  app.post(
    '/api/accounts',
    {
      schema: {
        summary: 'Sign up',
        description: 'A guest who calls it becomes the account, and their old token stays good.',
        security: TOKEN_OPTIONAL,
        body: signUpRequest,
        response: { 200: newAccountSchema },
      },
    },
    async ({ headers, body, address }, reply) => {
      const caller = await identify(services, headers)
      return welcome(reply, await signUp(services, caller, { ...body, address }))
    },
  )

  app.post(
    '/api/sessions',
    {
      schema: {
        summary: 'Sign in',
        security: TOKEN_OPTIONAL,
        body: signInRequest,
        response: { 200: sessionSchema },
      },
    },
    async ({ body, address }, reply) =>
      welcome(reply, await signIn(services, { ...body, address })),
  )

  app.post(
    '/api/recoveries',
    {
      schema: {
        summary: 'Set a password by recovery code, and end every session',
        security: TOKEN_OPTIONAL,
        body: recoveryRequest,
        response: { 200: newAccountSchema },
      },
    },
    async ({ body, address }, reply) =>
      welcome(reply, await recover(services, { ...body, address }, body.code)),
  )

  app.delete(
    '/api/sessions/current',
    { schema: { summary: 'Sign out', security: TOKEN_OPTIONAL, response } },
    async ({ headers }, reply) => {
      const caller = await identify(services, headers)
      if (caller) await endSessions(services, { tokenHash: caller.session })
      takeCookie(services, reply)
      return DONE
    },
  )

  app.delete(
    '/api/sessions',
    { schema: { summary: 'Sign out everywhere', response } },
    async ({ headers }, reply) => {
      const caller = await requireOwner(services, headers)
      await endSessions(services, { playerId: caller.id })
      takeCookie(services, reply)
      return DONE
    },
  )

  app.put(
    '/api/me/password',
    {
      schema: {
        summary: 'Change the password, and end every other session',
        body: passwordRequest,
        response,
      },
    },
    async ({ headers, body, address }) => {
      const caller = await requireOwner(services, headers)
      await confirm(services, caller, body.current, address)
      await changePassword(services, caller, body.password)
      return DONE
    },
  )

  app.get(
    '/api/me/data',
    {
      schema: {
        summary: 'Download all that is kept about the caller',
        answer: EXPORT,
        security: NEEDS_TOKEN,
      },
    },
    async ({ headers, asker }, reply) => {
      const caller = await requireOwner(services, headers)
      await services.limits.spend('exports', caller.id)
      return reply
        .type('application/json; charset=utf-8')
        .header('content-disposition', 'attachment; filename="wandplay-data.json"')
        .send(Readable.from(exportPlayer(services, asker, caller.id), { objectMode: false }))
    },
  )

  app.delete(
    '/api/me',
    { schema: { summary: 'Delete the account', body: departureRequest, response } },
    async ({ headers, body, address }, reply) => {
      const caller = await requireOwner(services, headers)
      await confirm(services, caller, body.password, address)
      await deleteAccount(services, caller)
      takeCookie(services, reply)
      return DONE
    },
  )
}
