import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { wandplay } from '../../test/command.ts'
import { storageForTest } from '../../test/storage.ts'

const SMALL = { NODE_OPTIONS: '--max-old-space-size=256' }
const MIB = 2 ** 20
const many = (item, bytes = 15 * MIB) => `[${`${item},`.repeat(bytes / (item.length + 1))}${item}]`
const script = (rounds) => `{"discipline":"wizardly","rounds":${rounds}}`
const record = readFileSync(
  new URL('../../test/releases/0.1.0/record-wizardly.json', import.meta.url),
)
const recordWith = (rounds) =>
  JSON.stringify({ ...JSON.parse(record), rounds: '?' }).replace('"?"', rounds)
const refusal = (words) => ({
  status: 1,
  stderr: expect.stringMatching(`^wandplay: .*${words}.*\n$`),
})

test.each([
  ['resolve', 'too many entries', () => script(many('{}'))],
  ['resolve', 'text is too long', () => script(`"${'\\n'.repeat(7.9 * MIB)}"`)],
  ['analyse', 'too many entries', () => script(many('{}'))],
  ['resolve', 'a die shows', () => script(many(`{"dice":${many('""', 3000)}}`, 5 * MIB))],
  ['verify', 'rounds: can have at most', () => recordWith(many('{}', 2 * MIB))],
])('on a small heap, %s refuses a huge file with "%s"', async (command, words, text) => {
  expect(await wandplay([command, '-'], SMALL, text()).ended).toMatchObject(refusal(words))
})

test('on a small heap, restore refuses a huge nested line', async () => {
  const env = { ...(await storageForTest()), ...SMALL }
  const line = '['.repeat(30 * MIB) + ']'.repeat(30 * MIB)
  const header = '{"wandplay":"backup","format":1,"takenAt":"","migrations":["0001_init"]}'
  const { ended } = wandplay(['restore', '-'], env, gzipSync(`${header}\n${line}\n`))
  expect(await ended).toMatchObject(refusal('damaged'))
})
