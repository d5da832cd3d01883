import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DISCIPLINES } from './disciplines.ts'
import { mergeEdits } from './merge.ts'

const WORN = {
  wizardly: { damage: 9 },
  devices: { level: 9, hp: 200, wounds: 199, spells: [{ name: 'Dart', spent: 1 }] },
  freeform: { wounds: 9, strain: 3 },
  incantation: { hp: 93, damage: 80, sacrifice: 12 },
  sculpt: { fatigue: 3, lost: { hp: 5, wil: 6 } },
}

test.each(DISCIPLINES)('in $id, rests in a row do what one as long does', ({ id, campaign }) => {
  const worn = campaign.sheet.parse(WORN[id])
  const rest = (sheet, hours, rested) =>
    campaign.passTime(sheet, { hours, rested, resting: true, inTown: false })
  const hours = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 120 }))
  const addsUp = fc.property(hours, hours, (first, second) => {
    expect(rest(rest(worn, first, 0), second, first)).toEqual(rest(worn, first + second, 0))
  })
  fc.assert(addsUp, { seed: 1 })
})

test('two edits merge field by field, and a list is one field', () => {
  const base = { lost: { hp: 1, str: 1 }, tome: ['a'], save: 3 }
  const mine = { lost: { hp: 1, str: 2 }, tome: ['a', 'b'] }
  const theirs = { lost: { hp: 0, str: 1 }, tome: [], save: 3, gear: 1 }
  expect(mergeEdits(base, mine, theirs)).toStrictEqual({
    merged: { lost: { hp: 0, str: 2 }, tome: ['a', 'b'], gear: 1 },
    clashes: [['tome']],
  })
})
