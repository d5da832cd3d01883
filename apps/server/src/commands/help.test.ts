import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { wandplay } from '../../test/command.ts'
import { MANIFEST } from '../installation.ts'
import { readSettings, SETTING_NAMES } from '../platform/runtime/settings.ts'

const run = (...args) => wandplay(args).ended

/** The terms of one section of a help, each with its meaning on one line. */
function section(help, title) {
  const [, ...lines] = help
    .split('\n\n')
    .find((part) => part.startsWith(title))
    .trimEnd()
    .replaceAll(/\n {3,}/g, ' ')
    .split('\n')
  return lines.map((line) => line.trim().split(/ {2,}/))
}

test('every command explains its arguments, options and exit codes, with an example', async () => {
  const commands = section((await run('--help')).stdout, 'Commands')
    .map(([usage]) => usage.split(' ')[0])
    .filter((name) => name !== 'help')
  expect(commands).toContain('serve')
  for (const name of commands) {
    const { stdout, status } = await run(name, '--help')
    expect(status).toBe(0)
    const terms = [
      ...(/^Usage:.*</.test(stdout) ? section(stdout, 'Arguments') : []),
      ...section(stdout, 'Options'),
    ]
    for (const [term, meaning] of terms) expect(meaning, `${name} ${term}`).toBeTruthy()
    expect(section(stdout, 'Exit codes').map(([code]) => code)).toEqual(['0', '1'])
    for (const [example] of section(stdout, 'Examples')) {
      expect(example).toMatch(`wandplay ${name}`)
      for (const flag of example.match(/--\w+/g) ?? []) {
        expect(terms.map(([term]) => term.split(' ')[0])).toContain(flag)
      }
    }
  }
})

test('the help and the manual name every setting, and the help its true default', async () => {
  const told = section((await run('serve', '--help')).stdout, 'Settings')
  expect(told.map(([name]) => name)).toEqual(SETTING_NAMES)
  const defaults = readSettings({})
  for (const [name, meaning] of told) {
    expect(meaning, name).toBeTruthy()
    // Its default is a function that trusts nobody.
    if (name === 'WANDPLAY_TRUST_PROXY') continue
    const stated = /\(default: (.+)\)$/.exec(meaning)?.[1]
    expect(stated && readSettings({ [name]: stated })[name], name).toEqual(defaults[name])
  }

  const manual = readFileSync(new URL('../../../../docs/operations.md', import.meta.url), 'utf8')
  const rows = [...manual.matchAll(/^\| `([A-Z_]+)` /gm)].map(([, name]) => name)
  expect(rows).toEqual(SETTING_NAMES)
})

test('--version is the package’s', async () => {
  const { version } = JSON.parse(readFileSync(MANIFEST, 'utf8'))
  expect(await run('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
})

test.each([
  [['analyze', 'duel.json'], 'Did you mean analyse?'],
  [['serve', '--prot', '80'], 'Did you mean --port?'],
  [['resolve'], "wandplay: missing required argument 'file'"],
  [['serve', '--port', 'eighty'], 'wandplay: --port: expected a port number'],
])('%j is refused with "%s"', async (args, advice) => {
  expect(await run(...args)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(advice),
  })
})

test('--port and --host win over the environment', () => {
  const env = { PORT: '1', HOST: '::1' }
  expect(readSettings(env, { port: '0' })).toMatchObject({ PORT: 0, HOST: '::1' })
  expect(readSettings(env, { host: 'localhost' })).toMatchObject({ PORT: 1, HOST: 'localhost' })
})
