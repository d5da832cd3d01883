import type { NewAccount, Session } from '@wandplay/protocol'
import type { Connection } from './connection.ts'

/** Signing up, in and out. Each call leaves the connection speaking for whoever it should. */
export function accountCalls(connection: Connection) {
  async function enter<T extends Session>(path: string, body: object) {
    const session = await connection.request<T>('POST', path, body)
    connection.identify(session.token)
    return session
  }

  async function leave(path: string, body?: object) {
    await connection.request('DELETE', path, body)
    connection.identify(undefined)
  }

  return {
    /** A guest who signs up keeps their duels. */
    signUp: (name: string, password: string, bot = false) =>
      enter<NewAccount>('/api/accounts', { name, password, bot }),
    signIn: (name: string, password: string) => enter<Session>('/api/sessions', { name, password }),
    recover: (name: string, code: string, password: string) =>
      enter<NewAccount>('/api/recoveries', { name, code, password }),
    changePassword: (current: string, password: string) =>
      connection.request('PUT', '/api/me/password', { current, password }),
    signOut: () => leave('/api/sessions/current'),
    signOutEverywhere: () => leave('/api/sessions'),
    delete: (password: string) => leave('/api/me', { password }),
  }
}
