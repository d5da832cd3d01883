// The files that a host copies. nginx runs for real, and the others can only be read.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { startNginx } from '../scripts/nginx.ts'
import { expect, test } from './fixtures.ts'

const read = (file) => readFileSync(new URL(`../${file}`, import.meta.url), 'utf8')

test('nginx passes the largest character file, and logs no path', async ({ server }) => {
  await server.start()
  const nginx = await startNginx([server.port])

  let token
  const post = (path, body) =>
    fetch(`${nginx.url}/api${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: token ?? '' },
      body: JSON.stringify(body),
    })
  let table
  try {
    token = `Bearer ${(await (await post('/guests', {})).json()).token}`
    table = await (await post('/tables', { name: 'Thursdays' })).json()
    // Each line's end doubles in the request.
    const file = '{"characters":[{"name":"Ash"}]}'.padEnd(4 * 2 ** 20, '\n')
    expect.soft((await post(`/tables/${table.id}/characters`, { file })).status).toBe(200)
    await server.stop()
    expect((await post(`/tables/${table.id}/join`, {})).status).toBe(502)
  } finally {
    await nginx.stop()
  }
  expect(nginx.log()).toContain('nginx/')
  expect(nginx.log()).not.toContain(table.id)
})

test('a backup that is left in the clone reaches neither git nor an image', () => {
  const names = ['wandplay.jsonl.gz', 'apps/server/a.jsonl.gz', 'a.jsonl.gz.1f.draft']
  const ignored = execFileSync('git', ['check-ignore', ...names], { encoding: 'utf8' })
  expect(ignored.trimEnd().split('\n')).toEqual(names)
  expect(read('.dockerignore').split('\n')).toContain('**/*.jsonl.gz*')
})
