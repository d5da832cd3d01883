import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { testServer } from '../test/test-server.ts'

const server = testServer()

test('a stop keeps the database open for a request whose sender has gone', async () => {
  const leaving = new AbortController()
  vi.spyOn(server.limits, 'spend').mockImplementation(async (rate) => {
    if (rate !== 'guests') return
    leaving.abort()
    await sleep(500)
  })
  const asked = fetch(`${server.url}/api/guests`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'Leaver' }),
    signal: leaving.signal,
  })
  await expect(asked).rejects.toThrow(/aborted/)
  await server.restart()
  expect(await server.db.player.count({ where: { name: 'Leaver' } })).toBe(1)
})
