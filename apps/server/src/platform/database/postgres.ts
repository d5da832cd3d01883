import pg from 'pg'
import { CommandError } from '../runtime/command-error.ts'
import { createPool, IN_UTC } from './pool.ts'

export const PATIENCE_MS = 20_000

/** The driver never falls back by itself, as `psql` does in the first two modes. */
const SSL_ATTEMPTS: Record<string, string[]> = {
  allow: ['disable', 'require'],
  prefer: ['require', 'disable'],
  'no-verify': ['require'],
}

const lacksSsl = ({ message }: Error) => message.includes('does not support SSL')

/** Finds a way in, and the schema that the role would use. */
async function reach(url: string, given: URLSearchParams) {
  const namesTls = ['ssl', 'sslrootcert', 'sslcert', 'sslnegotiation'].some((key) => given.has(key))
  const mode = given.get('sslmode') || process.env.PGSSLMODE || (namesTls ? '' : 'allow')
  // Of two values for one parameter, the last counts.
  const roots = given.get('sslrootcert') === 'system' ? 'sslrootcert=&ssl=true&' : ''
  const base = `${url}${url.includes('?') ? '&' : '?'}${roots}uselibpqcompat=true`
  let refusal: Error | undefined
  for (const sslmode of SSL_ATTEMPTS[mode] ?? [mode]) {
    const config = {
      connectionString: `${base}&sslmode=${sslmode}`,
      connectionTimeoutMillis: 5000,
      keepAlive: true,
      // One connection gone silent would otherwise hold up every match's moves.
      query_timeout: Number(given.get('query_timeout')) || PATIENCE_MS,
    }
    const client = new pg.Client(config).on('error', () => {})
    try {
      await client.connect()
      const { rows } = await client.query('SELECT current_schema() AS name')
      return { config, usual: (rows[0].name as string | null) ?? 'public' }
    } catch (caught) {
      const error = caught as NodeJS.ErrnoException
      if (!refusal || !lacksSsl(error)) refusal = error
      // 28000 is pg_hba.conf's refusal, which may be for the want of encryption.
      if (error.code !== '28000' && !lacksSsl(error)) break
    } finally {
      await client.end()
    }
  }
  throw refusal
}

export async function openPostgres(url: string) {
  const given = new URLSearchParams(url.split('?')[1])
  const explain = ({ message, code }: NodeJS.ErrnoException) =>
    new CommandError(
      `cannot open the database (${message || code}); ` +
        (/certificate/.test(message)
          ? 'name its authority’s certificate in DATABASE_URL, as sslrootcert=FILE'
          : 'check DATABASE_URL'),
    )
  const { config, usual } = await reach(url, given).catch((error) => {
    throw explain(error)
  })
  const schema = given.get('schema') || usual
  const poolOf = (max: number) =>
    createPool({
      ...config,
      max,
      // Set here, these outrank the server's, the role's and the URL's, and pass through a pooler.
      // PostgreSQL gives up on a statement before we do, so that none runs on unwatched. A node that
      // loses power never hangs up, and would keep its locks from the others for hours.
      onConnect: (client) =>
        client.query(`${IN_UTC}; SET search_path = ${pg.escapeIdentifier(schema)};
        SET statement_timeout = ${Math.ceil(config.query_timeout * 0.75)};
        SET idle_in_transaction_session_timeout = 5000`),
    })
  // Pages that wait behind a lock must not take the connections that moves and news need.
  const [pool, express] = [poolOf(6), poolOf(4)]
  const close = async () => void (await Promise.all([pool.end(), express.end()]))
  return { pool, express, schema, explain, close }
}
