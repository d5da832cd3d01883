import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'

const root = fileURLToPath(new URL('../../../../', import.meta.url))
const read = (path) => readFileSync(root + path, 'utf8')
const command = [JSON.parse(read('package.json')).bin.wandplay, 'resolve']

function resolve(args, input) {
  const options = { cwd: root, input, encoding: 'utf8' }
  const { status, stdout, stderr } = spawnSync(process.execPath, [...command, ...args], options)
  return { status, stdout, stderr }
}

const EXAMPLE = 'examples/wizardly.json'
const VECTORS = 'packages/rules/src/wizardly/fixtures'
const example = read(EXAMPLE)
const parseLines = (lines) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

const HEAD = '{"discipline":"wizardly","rounds":['
const FLICK = `${HEAD}{"moves":["flick","parry"]}]}`
const FLICKED = '{"rounds":[{"prestige":[0,0],"damage":[0,3]}],"result":null}\n'

test('--json answers each of the 400 reference duels on its own line', () => {
  const { status, stdout } = resolve([`${VECTORS}/scripts.jsonl`, '--json'])
  expect(status).toBe(0)
  expect(parseLines(stdout)).toEqual(parseLines(read(`${VECTORS}/expected.jsonl`)))
})

test('without --json, the example is told round by round to its end', () => {
  const paragraphs = resolve([EXAMPLE]).stdout.split('\n\n')
  expect(paragraphs).toHaveLength(1 + 8 + 1)
  expect(paragraphs[0]).toBe('Wizardly Duel: Ash and Birch')
  expect(paragraphs[5].split('\n')).toEqual([
    'Round 5',
    '  Ash’s Dodge slips past Birch’s Swish: Birch −2 Prestige; Ash −1 Prestige.',
    '  Prestige: Ash 2, Birch −4. Damage: Ash 4, Birch 14.',
  ])
  expect(paragraphs.at(-1)).toBe('Ash wins by a stun.\n')
})

test('an open duel between nameless duelists is told as such', () => {
  expect(resolve(['-'], FLICK).stdout).toMatch(/Seat 0 and Seat 1.*The duel is still open\.\n$/s)
})

test.each([
  ['a byte-order mark, CRLF and blank lines', `\ufeff\r\n${FLICK}\r\n \r\n${FLICK}\r\n\r\n`],
  ['other letter case', `${FLICK.toUpperCase()}\n${FLICK.replace('flick', ' Flick ')}`],
  ['scripts spread over lines', `${JSON.stringify(JSON.parse(FLICK), null, '\t')}\n`.repeat(2)],
])('a file with %s reads as a clean one', (_, input) => {
  expect(resolve(['-', '--json'], input)).toEqual({
    status: 0,
    stdout: FLICKED.repeat(2),
    stderr: '',
  })
})

describe('bad input prints nothing but one line', () => {
  const expectRefusal = ({ status, stdout, stderr }, message) => {
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
    expect(stderr).toMatch(/^wandplay: .*\n$/)
    expect(stderr).toContain(message)
  }
  const retyped = (from, to) => example.replace(from, to)

  test.each([
    [
      'a wrong move',
      `${FLICK}\r\n\r\n${FLICK.replace('parry', 'pary')}`,
      'line 3, round 1: moves[1]: "pary" is not a move',
    ],
    ['too few dice', retyped('[6, 2]', '[6]'), 'line 14, round 6: dice: too few dice'],
    [
      'no dice, in capitals',
      retyped(', "dice": [6, 2]', '').toUpperCase().replace('TRUE', 'true'),
      'line 14, round 6: dice: too few dice',
    ],
    [
      'a die in quotes',
      retyped('[6, 2]', '[6,\n"2"]'),
      'line 15, round 6: dice[1]: a die shows a whole number, not "2"',
    ],
    [
      'a pair from a novice',
      retyped('["dodge",', '[["dodge", "flick"],'),
      'line 13, round 5: moves[0]: only a Master',
    ],
    [
      'a round after the end',
      retyped('"hp": 34', '"hp": 25'),
      'line 16, round 8: the duel had already ended by stun',
    ],
    [
      'a wand of +5',
      retyped('"wand": 1', '"wand": 5'),
      'line 5: duelists[0].wand: expected a whole number from 0 to 4',
    ],
    ['a misspelt field', retyped('"rounds"', '"ronds"'), 'line 8: unknown field "ronds"'],
    [
      'a field given twice',
      retyped('"hp": 28', '"hp": 28, "hp": 8'),
      'line 5: "hp" is given twice',
    ],
    [
      'a missing comma',
      retyped('[6, 2] },', '[6, 2] }'),
      'line 14, round 6: broken JSON: comma expected at "{"',
    ],
    [
      'a comma left over',
      retyped('"flick"] }\n', '"flick"] },\n'),
      'line 16, round 9: broken JSON: value expected at "]"',
    ],
    ['curly quotes', retyped('"Ash"', '“Ash”'), 'line 5: broken JSON: invalid symbol at "“Ash”"'],
    ['a line left open', `${FLICK}\n${FLICK.slice(0, -1)}\n${FLICK}`, 'line 2: broken JSON'],
    ['a line cut short', `${FLICK}\n${HEAD}\n${FLICK}\n${FLICK}`, '(the script begins on line 2)'],
    ['a comment', `${FLICK}\n// the rematch\n`, 'line 2: broken JSON: invalid comment token'],
    ['a list of scripts', `[${FLICK}]`, 'line 1: expected a script, not a list'],
    ['endless brackets', '['.repeat(100_000), 'line 1: brackets nest over 64 deep'],
    [
      'endless wrong brackets',
      `[${'[},'.repeat(100_000)}`,
      'line 1: broken JSON: value expected at "}"',
    ],
    ['an empty file', '\ufeff\n', 'standard input: there is no script in it'],
    ['UTF-16', Buffer.from(`\ufeff${FLICK}`, 'utf16le'), 'not UTF-8'],
    ['a file past the limit', FLICK.padEnd(16 * 2 ** 20 + 1), 'larger than 16 MiB'],
  ])('for %s', (_, input, message) => expectRefusal(resolve(['-', '--json'], input), message))

  test.each([
    ['a missing file', 'nowhere.json', 'nowhere.json: no such file or directory'],
    ['a folder', 'examples', 'examples: this is a folder'],
  ])('for %s', (_, file, message) => expectRefusal(resolve([file]), message))
})

test('a reader that leaves early, as head does, ends the command quietly', async () => {
  const child = spawn(process.execPath, [...command, `${VECTORS}/scripts.jsonl`], { cwd: root })
  child.stdout.once('data', () => child.stdout.destroy())
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
})
