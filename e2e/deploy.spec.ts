// The files that a host copies. nginx runs for real, and the others can only be read.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import getPort from 'get-port'
import which from 'which'
import { expect, test } from './fixtures.ts'

const read = (file) => readFileSync(new URL(`../${file}`, import.meta.url), 'utf8')

test('nginx passes the largest character file, and logs no path', async ({ server }, info) => {
  await server.start()
  const port = await getPort()
  const site = read('deploy/nginx.conf')
    .replace(/( +server 172.*\n)+/, `server 127.0.0.1:${server.port};\n`)
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
  mkdirSync(info.outputDir, { recursive: true })
  writeFileSync(
    info.outputPath('nginx.conf'),
    `daemon off; master_process off; pid pid; error_log stderr notice; events {}
     http { ${spools.map((name) => `${name}_temp_path ${name};`).join('')} ${site} }`,
  )
  const program = which.sync('nginx', { path: `${process.env.PATH}:/usr/sbin` })
  const nginx = spawn(program, ['-p', info.outputDir, '-c', 'nginx.conf', '-e', 'stderr'])
  const ended = once(nginx, 'close')
  let log = ''
  nginx.stderr.on('data', (text) => {
    log += text
  })

  let token
  const post = (path, body) =>
    fetch(`http://127.0.0.1:${port}/api${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: token ?? '' },
      body: JSON.stringify(body),
    })
  let table
  try {
    await expect(async () => {
      token = `Bearer ${(await (await post('/guests', {})).json()).token}`
    }).toPass({ timeout: 30_000 })
    table = await (await post('/tables', { name: 'Thursdays' })).json()
    // Each line's end doubles in the request.
    const file = '{"characters":[{"name":"Ash"}]}'.padEnd(4 * 2 ** 20, '\n')
    expect.soft((await post(`/tables/${table.id}/characters`, { file })).status).toBe(200)
    await server.stop()
    expect((await post(`/tables/${table.id}/join`, {})).status).toBe(502)
  } finally {
    nginx.kill()
    await ended
  }
  expect(log).toContain('nginx/')
  expect(log).not.toContain(table.id)
})

test('a backup that is left in the clone reaches neither git nor an image', () => {
  const names = ['wandplay.jsonl.gz', 'apps/server/a.jsonl.gz', 'a.jsonl.gz.1f.draft']
  const ignored = execFileSync('git', ['check-ignore', ...names], { encoding: 'utf8' })
  expect(ignored.trimEnd().split('\n')).toEqual(names)
  expect(read('.dockerignore').split('\n')).toContain('**/*.jsonl.gz*')
})
