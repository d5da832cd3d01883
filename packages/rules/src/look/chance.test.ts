import { expect, test } from 'vitest'
import { chanceLook, lookOf } from './chance.ts'
import { LOOK_PARTS } from './parts.ts'

const crowd = Array.from({ length: 500 }, (_, index) => chanceLook(`player${index}`))

test('chance gives only parts that exist, and every robe, face and wand', () => {
  const seen = (part) => new Set(crowd.map((look) => look[part]))
  for (const [part, choices] of Object.entries(LOOK_PARTS)) {
    expect(choices).toEqual(expect.arrayContaining([...seen(part)]))
  }
  for (const part of ['robe', 'face', 'wand']) expect(seen(part)).toEqual(new Set(LOOK_PARTS[part]))
})

test('no two in a large club look alike, though their ids do', () => {
  expect(new Set(crowd.map((look) => JSON.stringify(look))).size).toBe(crowd.length)
})

test('a look by chance stays the same from release to release', () => {
  expect(Object.values(chanceLook('Ash')).join(' ')).toMatchInlineSnapshot(
    `"keen fair locs ginger none none pointed fir patches orb"`,
  )
})

test('a chosen look replaces the one by chance', () => {
  expect(lookOf({ id: 'Ash', look: null })).toEqual(chanceLook('Ash'))
  expect(lookOf({ id: 'Ash', look: crowd[0] })).toEqual(crowd[0])
})
