// The files that a host copies. nginx runs for real, and the others can only be read.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { startNginx } from '../scripts/nginx.ts'
import { button, challengeLink, log, pickName, playRound, takeSeat } from './dueling.ts'
import { expect, test } from './fixtures.ts'
import { HOST_NAME } from './server.ts'
import { METRICS_TOKEN, test as onTwoNodes } from './two-nodes.ts'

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

test('nginx lets players in as soon as its nodes are back', async () => {
  let down = true
  const node = createServer(({ socket }, response) => (down ? socket.destroy() : response.end()))
  await once(node.listen(0, '127.0.0.1'), 'listening')
  const nginx = await startNginx([node.address().port, node.address().port])
  try {
    expect((await fetch(nginx.url)).status).toBe(502)
    down = false
    expect((await fetch(nginx.url)).status).toBe(200)
  } finally {
    await nginx.stop()
    node.close()
  }
})

async function socketsOn({ port }) {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` }
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`, { headers })).text()
  return Number(/^wandplay_sockets (\d+)/m.exec(metrics)[1])
}

onTwoNodes(
  'nginx leads a duel’s players and spectator to one node',
  async ({ server, otherNode, visit }) => {
    const nginx = await startNginx([server.port, otherNode.port])
    const options = { baseURL: `http://${HOST_NAME}:${nginx.port}` }
    const sockets = () => Promise.all([server, otherNode].map(socketsOn))
    try {
      const cedar = await visit('/', options)
      await expect.poll(async () => (await sockets()).sort()).toEqual([0, 1])
      const byAddress = await sockets()

      // All three have one address, so only a duel on the other node shows anything.
      const ash = await visit('/new', options)
      await pickName(ash, 'Ash')
      const birch = await visit('/', options)
      await expect(async () => {
        await ash.goto('/new')
        await ash.getByRole('radio', { name: 'None' }).check()
        await button(ash, 'Make the link').click()
        await birch.goto(await challengeLink(ash))
        await expect.poll(sockets, { timeout: 3000 }).toEqual(byAddress.map((own) => own || 2))
      }).toPass({ timeout: 600_000 })

      await takeSeat(birch, 'Birch')
      await cedar.getByRole('link', { name: /Ash vs Birch/ }).click()
      await playRound(1, [ash, 'Dodge'], [birch, 'Dodge'])
      await expect(log(cedar)).toHaveCount(1)
      await expect.poll(sockets).toEqual(byAddress.map((count) => (count ? 0 : 3)))
      await Promise.all([ash, birch, cedar].map((page) => page.close()))
    } finally {
      await nginx.stop()
    }
  },
)

test('a backup that is left in the clone reaches neither git nor an image', () => {
  const names = ['wandplay.jsonl.gz', 'apps/server/a.jsonl.gz', 'a.jsonl.gz.1f.draft']
  const ignored = execFileSync('git', ['check-ignore', ...names], { encoding: 'utf8' })
  expect(ignored.trimEnd().split('\n')).toEqual(names)
  expect(read('.dockerignore').split('\n')).toContain('**/*.jsonl.gz*')
})
