import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runScript } from '../script/index.ts'

const fixture = (name) =>
  readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

test('all 400 reference duels come out as recorded', () => {
  const scripts = fixture('scripts')
  const expected = fixture('expected')
  expect(scripts).toHaveLength(400)
  for (const [index, script] of scripts.entries()) {
    const { run, fault } = runScript(script)
    expect(fault, `line ${index + 1}`).toBeUndefined()
    const rounds = run.rounds.map(({ state }) => run.discipline.tally(state))
    expect({ rounds, result: run.result }, `line ${index + 1}`).toEqual(expected[index])
  }
})
