import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { examine } from './examine.ts'

const text = readFileSync(
  new URL('../../../../server/test/releases/0.1.0/record-wizardly.json', import.meta.url),
  'utf8',
)
const record = JSON.parse(text)
const pretty = JSON.stringify(record, null, '\t')
const examined = (content) => examine(new Blob([content]))

test.each([
  ['a BOM', `\uFEFF${text}`],
  ['CRLF', `\r\n${pretty.replaceAll('\n', '\r\n')}\r\n`],
  [
    'its keys in another order',
    JSON.stringify(Object.fromEntries(Object.entries(record).reverse())),
  ],
])('a record saved with %s gives the same result', async (_, saved) => {
  const clean = await examined(text)
  expect(clean.finding).toBe('sound')
  expect(await examined(saved)).toEqual(clean)
})

test.each(
  [
    ['', 'unreadable', /empty/],
    ['<!doctype html>', 'unreadable', /something else/],
    ['{"error": {}}', 'unreadable', /something else/],
    [Buffer.from(`\uFEFF${text}`, 'utf16le'), 'unreadable', /UTF-8/],
    [pretty.slice(0, 900), 'unreadable', /cut short or damaged, at line \d+/],
    [text + text, 'unreadable', /more than one/],
    [text.replace('{', '{"result": {"winner": 0},'), 'unreadable', /damaged/],
    [Buffer.alloc(24 * 2 ** 20 + 1), 'unreadable', /larger than 24 MiB/],
    [JSON.stringify({ ...record, format: 3 }), 'unknown', /format 3/],
    [JSON.stringify({ ...record, seedHash: 7 }), 'flawed', /^A part of the record is missing/],
    [text.replace('Ash', 'Elm'), 'flawed', /^The signature does not match/],
  ].map((row, index) => [index, ...row]),
)('file %i is told for what it is', async (_, content, finding, cause) => {
  expect(await examined(content)).toEqual({
    finding,
    cause: expect.stringMatching(cause),
    signer: null,
  })
})
