import { expect, onTestFinished, test } from 'vitest'
import { callers } from '../../../test/caller.ts'
import { serve } from '../../../test/command.ts'
import { testServer } from '../../../test/test-server.ts'

const storage = testServer()

const METRICS_TOKEN = 'the-operators-metrics-token'
const PASSWORDS = ['correct horse', 'wrong donkey', 'refused mule', 'mangled zebra']

/** PostgreSQL quotes the row that breaks a constraint, secrets and all. */
const REFUSED_WRITES = {
  Entry: `input::text NOT LIKE '%lunge%'`,
  Match: `status <> 'over'`,
  Account: `"nameKey" <> 'doomed'`,
}

/** Plays, errs and meets failing writes. Gives the secrets that were sent or got, and the metrics. */
async function use(url) {
  const { caller, duel, closeAll } = callers(() => url)
  onTestFinished(closeAll)
  const [right, wrong, refused, mangled] = PASSWORDS
  const account = await caller().post('/api/accounts', { name: 'Rowan', password: right })
  const session = await caller().post('/api/sessions', { name: 'Rowan', password: right })
  const stranger = caller({ token: 'a-token-of-another-server' })
  const { id, ash, birch } = await duel({ clock: 'none' })
  await caller().http('GET', `/api/me?token=${ash.token}`, undefined, {
    cookie: `a=${birch.token}`,
  })

  const answers = [
    await caller().post('/api/sessions', { name: 'Rowan', password: wrong }),
    await caller().post('/api/accounts', { name: 'Doomed', password: refused }),
    await caller().post('/api/sessions', `{"password": "${mangled}`),
    await stranger.post(`/api/matches/${id}/seats`),
    await ash.move(id, 1, 'swish'),
    await ash.move(id, 1, 'parry'),
    await birch.move(id, 1, ['feint', 'dodge']),
    await birch.move(id, 1, 'lunge'),
    await birch.send('lunge', { match: id }),
    await birch.resign(id),
  ]
  const outcomes = answers.map(({ error }) => error?.code ?? 'ok')
  expect(outcomes.filter((code) => code === 'server.unavailable')).toHaveLength(3)
  expect(outcomes.filter((code) => code === 'ok')).toHaveLength(1)
  await caller().get('/healthz')

  const headers = { authorization: `Bearer ${METRICS_TOKEN}` }
  const metrics = await (await fetch(`${url}/metrics`, { headers })).text()
  const tokens = [account, session, stranger, ash, birch].map(({ token }) => token)
  return { metrics, secrets: [...tokens, account.recoveryCode] }
}

test('debug logs and metrics hold no move, token or password, even while writes fail', async () => {
  for (const [table, check] of Object.entries(REFUSED_WRITES)) {
    await storage.db.$executeRawUnsafe(`ALTER TABLE "${table}" ADD CHECK (${check})`)
  }
  let used
  let output
  await storage.restart(async () => {
    const loud = { WANDPLAY_LOG: 'debug', WANDPLAY_METRICS_TOKEN: METRICS_TOKEN }
    const built = await serve({ ...storage.env, ...loud })
    used = await use(built.url)
    output = await built.kill('SIGTERM')
  })
  expect(output.stderr).toContain('"msg":"answered"')
  expect(output.stderr).toContain('moves could not be stored')
  expect(used.metrics).toContain('outcome="server.unavailable"')

  const { seed } = await storage.db.match.findFirstOrThrow()
  const entries = await storage.db.entry.findMany()
  const { privateKey } = await storage.db.signingKey.findFirstOrThrow()
  const secrets = [
    ...['swish', 'parry', 'feint', 'dodge', 'lunge', '$argon2'],
    ...[...PASSWORDS, ...used.secrets, METRICS_TOKEN, seed, privateKey.split('\n')[1]],
    ...entries.flatMap(({ input }) => input.salt ?? []),
  ]
  expect(secrets).not.toContain(undefined)
  const told = output.stdout + output.stderr + used.metrics
  expect(secrets.filter((secret) => told.includes(secret))).toEqual([])
})
