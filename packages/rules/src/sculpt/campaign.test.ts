import { expect, test } from 'vitest'
import * as z from 'zod'
import { disciplineById } from '../disciplines.ts'
import { campaign } from './campaign.ts'
import { cast, play, WAIT } from './fixtures/play.ts'
import { sculpt } from './sculpt.ts'

const sheet = (fields = {}) => campaign.sheet.parse(fields)
const settle = (name, character, input = {}, inTown = true) =>
  campaign.interludes[name].settle([character], input, { inTown, names: ['Ash'], roll: () => 1 })

test('a form can be drawn for the sheet and for each interlude', () => {
  for (const schema of [
    campaign.sheet,
    ...Object.values(campaign.interludes).map(({ input }) => input),
  ]) {
    const { properties } = z.toJSONSchema(schema, { io: 'input' })
    expect(Object.values(properties).filter(({ title }) => !title)).toEqual([])
  }
})

test('ready-made sheets read back as themselves', () => {
  for (const made of Object.values(campaign.readyMade)) expect(sheet(made)).toEqual(made)
})

test('wounds and Fatigue carry into the next encounter', () => {
  const { state } = play([{}, {}], [[[cast(1), WAIT], [6]]])
  const after = [0, 1].map((seat) => campaign.sheetAfter(state, seat))
  expect(play(after, [[[WAIT, WAIT]]])).toMatchObject({ hp: [20, 13], fatigue: [1, 0] })
  expect(campaign.summary(after[1])).toContain('HP 13/20')
})

test('any rest restores HP, a night Fatigue, and a week attributes; nothing raises the dead', () => {
  const worn = sheet({ fatigue: 3, lost: { hp: 5, wil: 12 } })
  const after = (hours, resting = true, from = worn) =>
    campaign.passTime(from, { hours, resting, inTown: false })
  expect(after(200, false)).toEqual(worn)
  expect(after(1)).toMatchObject({ fatigue: 3, lost: { hp: 0, wil: 12 } })
  expect(after(8)).toMatchObject({ fatigue: 0, lost: { wil: 12 } })
  expect([campaign.unfit(after(8)), campaign.unfit(after(168))]).toEqual([
    'This character is delirious.',
    null,
  ])
  expect(campaign.unfit(after(168, true, sheet({ lost: { str: 15 } })))).toContain('dead')
})

test('between encounters a character learns tags, trains and is healed', () => {
  const novice = sheet({ gifted: 1, tome: [], lost: { dex: 3 } })
  expect(settle('learn', novice, { tag: 'fire' }).sheets[0].tome).toEqual(['fire'])
  expect(settle('learn', sheet(), { tag: 'fire' }).refusal).toContain('already knows')
  expect(settle('train', novice).sheets[0].gifted).toBe(2)
  expect(settle('train', sheet()).refusal).toContain('nobody has more')
  expect(settle('train', sheet({ gifted: 0, gear: 9 })).refusal).toContain('slots for a tome')
  expect(settle('heal', novice).sheets[0].lost.dex).toBe(0)
  expect(settle('heal', novice, {}, false).refusal).toContain('in town')
})

test('a dial at either end leaves a sound sheet, and can end the duel', () => {
  const duel = sculpt.start(sculpt.setup.parse({ duelists: [{}, { gifted: 0, gear: 9 }] }))
  for (const seat of [0, 1]) {
    for (const { key, min, max } of campaign.dials(duel, seat)) {
      for (const value of [min, max]) {
        const turned = campaign.turnDial(duel, seat, key, value)
        expect(campaign.dials(turned, seat).find((dial) => dial.key === key).value).toBe(value)
        expect(campaign.sheet.safeParse(campaign.sheetAfter(turned, seat)).success).toBe(true)
      }
    }
  }
  expect(campaign.turnDial(duel, 0, 'wil', 0).result).toEqual({ winner: 1, by: 'defeat' })
})

test('in version 1, felling the winner by a dial leaves the result as it was', () => {
  const first = disciplineById('sculpt', 1)
  const fell = (duel, seat) => first.campaign.turnDial(duel, seat, 'str', 0)
  const decided = fell(first.start(first.setup.parse({})), 1)
  expect(fell(decided, 0).result).toEqual({ winner: 0, by: 'defeat' })
})
