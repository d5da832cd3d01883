import { API_TOKEN_PREFIX, MAX_NAME_LENGTH } from '@wandplay/protocol'
import { nanoid } from 'nanoid'
import { WandplayError } from './error.ts'
import { Wandplay } from './wandplay.ts'

const ADVICE: Partial<Record<WandplayError['code'], string>> = {
  'server.unreachable': 'No Wandplay server answers at that URL. Is it running?',
  'auth.bad_token': 'That token is not known, or was revoked. Make one on the account page.',
  'account.name_taken': 'That name is taken. If the bot is yours, give its token instead.',
}

async function signUpBot(client: Wandplay, name: string) {
  const password = nanoid()
  const { recoveryCode } = await client.enter('POST /api/accounts', {
    body: { name, password, bot: true },
  })
  const { token } = await client.call('POST /api/me/tokens', { body: { name: 'First token' } })
  await client.leave('DELETE /api/sessions/current')
  client.identify(token)
  return { token, password, recoveryCode }
}

/**
 * A client for the bot account that has this token. Given a name instead, it signs up a new one,
 * whose `secrets` are told this once.
 */
export async function enterAsBot(url: string, tokenOrName: string) {
  try {
    new URL(/^https?:\/\//i.test(url) ? url : '')
  } catch {
    throw new Error('The server’s URL should look like http://127.0.0.1:3000.')
  }
  const given = tokenOrName.trim()
  const isToken =
    given.startsWith(API_TOKEN_PREFIX) || (given.length > MAX_NAME_LENGTH && /^[\w-]+$/.test(given))
  const client = new Wandplay({ url, token: isToken ? given : undefined })
  try {
    const secrets = isToken ? null : await signUpBot(client, given)
    const { player } = await client.call('GET /api/me')
    if (player?.bot) return { client, player, secrets }
    throw new Error(`${player?.name} is not a bot account. Mark it as one on its account page.`)
  } catch (error) {
    if (!(error instanceof WandplayError)) throw error
    throw new WandplayError({ code: error.code, message: ADVICE[error.code] ?? error.message })
  }
}
