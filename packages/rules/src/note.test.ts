import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DISCIPLINES } from './disciplines.ts'
import { tellNote } from './note.ts'

const stored = readFileSync(new URL('fixtures/notes.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

test('a stored note reads as it did', () => {
  expect(stored.map(({ note }) => tellNote(note))).toEqual(stored.map(({ text }) => text))
})

test.each(DISCIPLINES)('every interlude of $title has a stored note above', ({ id, campaign }) => {
  const own = stored.map(({ note }) => note).filter(({ discipline }) => discipline === id)
  expect(new Set(own.map(({ kind, interlude }) => interlude ?? kind))).toEqual(
    new Set([...Object.keys(campaign.interludes), ...Object.keys(campaign.loans?.tell ?? {})]),
  )
})
