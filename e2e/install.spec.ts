// Installs the committed HEAD as a stranger would. It is slow, so `npm run test:install` runs it apart.
import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { playRound, result, startDuel, unfoldRecord } from './dueling.ts'
import { test as base, expect } from './fixtures.ts'
import { TestServer } from './server.ts'

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url))
const GIT_URL = `git+${pathToFileURL(CHECKOUT)}`

// `npm run` lends this checkout's tools, which a stranger would not have.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter)

const run = (cwd, command, ...args) =>
  base.step(`${command} ${args[0]}`, async () => {
    const env = { ...process.env, PATH, npm_config_loglevel: 'error' }
    return (await promisify(execFile)(command, args, { cwd, env })).stdout
  })

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
  scratch: async ({}, use) => {
    const scratch = await mkdtemp(join(tmpdir(), 'wandplay-install-'))
    await use(scratch)
    await rm(scratch, { recursive: true })
  },

  /** The installed command, for a user whose home is empty. */
  installed: async ({ scratch }, use) => {
    let server
    await use((command, env = {}) => {
      server = new TestServer({ PATH, HOME: join(scratch, 'home'), ...env }, join(scratch, command))
      return server
    })
    await server?.stop()
  },

  // Pages go by whole URLs here, so the checkout's own server is never started.
  // biome-ignore lint/correctness/noEmptyPattern: as above
  server: [({}, use) => use({ startFor() {} }), { scope: 'worker' }],
})

/** Plays a duel to its end in the browser, and runs the other commands on its record. */
async function duelOn(server, visit, scratch) {
  await server.start()
  const { ash, birch, link } = await startDuel((path) => visit(new URL(path, server.url).href))
  for (const round of [1, 2, 3, 4, 5]) await playRound(round, [ash, 'Swish'], [birch, 'Parry'])
  await expect(result(birch)).toContainText('Ash wins by a stun.')

  const [record, script] = [join(scratch, 'record.json'), join(scratch, 'script.json')]
  await unfoldRecord(ash)
  const download = ash.waitForEvent('download')
  await ash.getByRole('link', { name: 'Download the record' }).click()
  await (await download).saveAs(record)
  await Promise.all([ash.close(), birch.close()])
  await writeFile(script, JSON.stringify(JSON.parse(await readFile(record, 'utf8')).script))

  expect(await server.run('verify', record)).toContain('is sound: 5 rounds')
  expect(await server.run('resolve', script)).toContain('Ash wins by a stun.')
  expect(JSON.parse(await server.run('analyse', script, '--json')).rounds[4].winChance).toBe(1)
  expect(await server.run('backup', join(scratch, 'backup.gz'))).toContain('Saved a backup')
  return link
}

async function expectFolders(data, cache) {
  expect(await readdir(join(data, 'wandplay'))).toContain('pglite')
  expect(await readdir(join(cache, 'wandplay'))).toContainEqual(expect.stringMatching(/^wizardly/))
}

const filesIn = async (folder) => (await readdir(folder, { recursive: true })).sort()

test('the package runs a duel, which outlives a reinstall', async ({
  scratch,
  installed,
  visit,
}) => {
  await run(scratch, 'git', 'clone', CHECKOUT, 'clone')
  const packed = await run(join(scratch, 'clone'), 'npm', 'pack', '--json', '--pack-destination=..')
  await rm(join(scratch, 'clone'), { recursive: true })
  const [{ filename, files }] = JSON.parse(packed)
  const paths = files.map(({ path }) => path)
  expect(paths.filter((path) => /\.tsx?$|\.map$|\bsrc\/|node_modules/.test(path))).toEqual([])

  const npm = (...args) => run(scratch, 'npm', ...args, '--global', '--prefix', scratch)
  await npm('install', '--ignore-scripts', `./${filename}`)
  const folder = join(scratch, 'lib/node_modules/wandplay')
  const asInstalled = await filesIn(folder)
  const read = (path) => readFile(join(folder, path), 'utf8')
  expect(await read('apps/server/dist/licences.md')).toContain('## fastify')
  expect(await read('apps/web/dist/licences.md')).toContain('SIL OPEN FONT LICENSE')

  const server = installed('bin/wandplay')
  const link = await duelOn(server, visit, scratch)
  expect(await server.run('resolve', join(folder, 'examples/sculpt.json'))).toContain('Round 1')
  await server.stop()
  await expectFolders(join(scratch, 'home/.local/share'), join(scratch, 'home/.cache'))
  expect(await filesIn(folder)).toEqual(asInstalled)

  await npm('uninstall', 'wandplay')
  await npm('install', `./${filename}`)
  await server.start()
  await expect(result(await visit(link))).toContainText('Ash wins by a stun.')
})

test('the git URL installs globally and runs a duel', async ({ scratch, installed, visit }) => {
  await run(scratch, 'npm', 'install', '--global', '--prefix', scratch, GIT_URL)
  const [XDG_DATA_HOME, XDG_CACHE_HOME] = [join(scratch, 'data'), join(scratch, 'cache')]
  await duelOn(installed('bin/wandplay', { XDG_DATA_HOME, XDG_CACHE_HOME }), visit, scratch)
  await expectFolders(XDG_DATA_HOME, XDG_CACHE_HOME)
})

test('the git URL installs in a project and runs a duel', async ({ scratch, installed, visit }) => {
  const project = join(scratch, 'club')
  await mkdir(project)
  await writeFile(join(project, 'package.json'), '{}')
  await run(project, 'npm', 'install', GIT_URL)
  await duelOn(installed('club/node_modules/.bin/wandplay'), visit, scratch)
})
