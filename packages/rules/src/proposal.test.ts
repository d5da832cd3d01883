import { expect, test } from 'vitest'
import { disciplineById } from './disciplines.ts'
import { acceptProposal, tellChanges } from './proposal.ts'

const { campaign } = disciplineById('incantation')
const plain = (value) => JSON.parse(JSON.stringify(value))
const unique = { name: 'Kettle', properties: [{ property: 'thirsty' }] }
const whole = plain(
  campaign.sheet.parse({
    wands: [
      { level: 1, shares: { air: 100 } },
      { level: 3, shares: { fire: 100 }, unique },
    ],
  }),
)
const base = plain(campaign.shown(whole))
const [air, kettle] = base.wands
const secretKettle = whole.wands[1]

const accepted = (change, now = whole) =>
  acceptProposal(
    { base, wanted: { ...base, ...change } },
    { whole: now, shown: plain(campaign.shown(now)) },
  )

test('a proposal leaves alone what has befallen the rest of the sheet, and is refused if they clash', () => {
  expect(accepted({ level: 9 }, { ...whole, damage: 5 }).sheet).toEqual({
    ...whole,
    level: 9,
    damage: 5,
  })
  expect(accepted({ damage: 9 }, { ...whole, damage: 5 }).refusal).toMatch(/changed since/)
})

test('a secret stays with its own wand, however the others come and go', () => {
  expect(accepted({ wands: [kettle] }).sheet.wands).toEqual([secretKettle])
  expect(accepted({ wands: [air] }).sheet.wands).toEqual([air])
  expect(accepted({ wands: [kettle, air, air] }).sheet.wands).toEqual([secretKettle, air, air])
  expect(accepted({ wands: [{ ...kettle, level: 4 }] }).sheet.wands).toEqual([
    { ...secretKettle, level: 4 },
  ])
})

test('what would wipe a secret unseen is left to the game master', () => {
  const steady = { name: 'Kettle', properties: [{ property: 'steady', revealed: true }] }
  for (const change of [{ unique: undefined }, { unique: steady }, { level: 4, potency: 2 }]) {
    expect(accepted({ wands: [air, plain({ ...kettle, ...change })] }).refusal).toMatch(/secret/)
  }
})

test('every change is told, under the title that the form gives it', () => {
  const told = (change) => tellChanges(campaign.sheet, { base, wanted: { ...base, ...change } })
  expect(told({})).toEqual([])
  expect(
    told({ humanoid: false, immunities: ['web'], wands: [{ ...kettle, level: 4 }] }),
  ).toMatchInlineSnapshot(`
    [
      "Humanoid: from yes to no",
      "Immunities: gains web",
      "Wands: loses (Level 1, Shares, in percent (Air 100), Potency 1)",
      "Wands, no. 2, Level: from 3 to 4",
    ]
  `)
  expect(told({ wands: [kettle, air] })).toEqual([expect.stringMatching(/in a new order/)])
})

test('a borrowed device is told by its owner’s name, and not by their id', () => {
  const { sheet } = disciplineById('devices').campaign
  const devices = [{ bond: 'loan', owner: 'Bram', ownerId: 'x7Kq' }]
  const [base, wanted] = [devices, []].map((devices) => plain(sheet.parse({ devices })))
  const [told] = tellChanges(sheet, { base, wanted })
  expect([/Bram/.test(told), /x7Kq/.test(told)]).toEqual([true, false])
})
