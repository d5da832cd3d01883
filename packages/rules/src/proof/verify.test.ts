import fc from 'fast-check'
import { describe, expect, inject, test } from 'vitest'
import { DISCIPLINES } from '../disciplines.ts'
import { Host } from '../match/fixtures/host.ts'
import { melee } from '../match/fixtures/melee.ts'
import { sealOf } from '../match/seals.ts'
import { anySetup } from '../wizardly/fixtures/any-setup.ts'
import { wizardly } from '../wizardly/wizardly.ts'
import { diceOf } from './commitments.ts'
import { FORGER_KEY, playOut, recordOf, sign } from './fixtures/records.ts'
import { fingerprintOf } from './signature.ts'
import { verifyRecord } from './verify.ts'

const verify = (record) => verifyRecord(record, [...DISCIPLINES, melee])

function leavesOf(value, path = []) {
  const children = value && typeof value === 'object' ? Object.entries(value) : []
  if (children.length === 0) return [path]
  return children.flatMap(([key, child]) => leavesOf(child, [...path, key]))
}

function another(leaf) {
  if (typeof leaf === 'number') return leaf + 1
  if (typeof leaf === 'boolean') return !leaf
  if (typeof leaf === 'string') return leaf.replace(/.?$/, (last) => (last === '0' ? '1' : '0'))
  return Array.isArray(leaf) ? ['x'] : 'x'
}

function changed(record, path) {
  const copy = structuredClone(record)
  const parent = path.slice(0, -1).reduce((part, key) => part[key], copy)
  parent[path.at(-1)] = another(parent[path.at(-1)])
  return copy
}

describe.each([
  ...DISCIPLINES.map((each) => [each.id, each, each === wizardly ? anySetup : fc.constant({})]),
  ['a melee of three, with questions', melee, fc.constant({})],
])('a record of %s', (_, discipline, setups) => {
  const records = fc
    .tuple(setups, fc.string({ minLength: 4 }))
    .map(([setup, seed]) => recordOf(playOut(new Host(discipline, setup).seatAll(), seed)))

  test('is sound however the duel ended', () => {
    const sample = fc.sample(records, { seed: 4, numRuns: inject('long') ? 120 : 30 })
    for (const record of sample) expect(verify(record)).toMatchObject({ finding: 'sound' })
    expect(sample.map(({ result }) => result.by)).toEqual(
      expect.arrayContaining(['resignation', 'abort']),
    )
  })

  test('is refused with any one leaf changed, and within a round even if signed again', () => {
    fc.assert(
      fc.property(records, fc.nat(), (record, index) => {
        const leaves = leavesOf(record)
        const path = leaves[index % leaves.length]
        const forged = changed(record, path)
        expect(verify(forged).finding).not.toBe('sound')
        if (!path.includes('rounds') && path[0] !== 'result') return
        expect(verify(sign(forged, FORGER_KEY)).finding).toBe('flawed')
      }),
      { seed: 4, numRuns: inject('long') ? 150 : 20 },
    )
  })
})

/** Birch resigns, so no change to the rounds can change the winner. */
function resigned() {
  const host = new Host(wizardly, { duelists: [{ hp: 80 }, { hp: 80 }] }).seatAll()
  host.move(0, 'swish', { entropy: 'ash' })
  host.move(1, 'flick', { entropy: 'birch' })
  host.play('parry', 'parry').resign(1)
  return recordOf(host)
}

test('every leaf of a record is under its signature', () => {
  const record = resigned()
  const unnoticed = leavesOf(record).filter((at) => verify(changed(record, at)).finding === 'sound')
  expect(unnoticed).toEqual([])
})

function swapMove({ rounds, script }) {
  rounds[1].moves[0] = 'dodge'
  script.rounds[1].moves[0] = 'dodge'
}

function setDice({ rounds, script }, dice) {
  rounds[0].dice = dice
  script.rounds[0].dice = dice.map(({ value }) => value)
}

const reroll = (record, sides) => {
  const roll = diceOf(record, 1)
  setDice(
    record,
    sides.map((each) => ({ sides: each, value: roll(each) })),
  )
}
const sidesOf = ({ rounds }) => rounds[0].dice.map(({ sides }) => sides)

test.each([
  ['a move', swapMove, /round 2: the move of seat 0 does not match its seal/],
  [
    'a move and its seal',
    (record) => {
      swapMove(record)
      const { salts, seals } = record.rounds[1]
      seals[0] = sealOf({ match: record.id, round: 2, seat: 0, move: 'dodge', salt: salts[0] })
    },
    /round 2: the events do not follow/,
  ],
  [
    'a die',
    (record) => {
      const { dice } = record.rounds[0]
      setDice(record, dice.with(0, { ...dice[0], value: (dice[0].value % dice[0].sides) + 1 }))
    },
    /round 1: die 1 shows \d, but the seed gives \d/,
  ],
  [
    'the sides of a die, drawn from the true seed',
    (record) => reroll(record, sidesOf(record).with(-1, 1)),
    /round 1: the dice are not those that the rules ask for/,
  ],
  [
    'the number of dice',
    (record) => reroll(record, [...sidesOf(record), 6]),
    /round 1: the dice are not those/,
  ],
  ['the seed', (record) => Object.assign(record, { seed: 'other' }), /seed does not match/],
  ['entropy', (record) => Object.assign(record.entropy[0], { value: 'x' }), /the seed gives/],
  ['the script alone', ({ script }) => script.rounds[1].moves.fill('dodge'), /round 2: the script/],
  ['a wand', ({ script }) => Object.assign(script.duelists[0], { wand: 1 }), /do(es)? not follow/],
  ['the winner', ({ result }) => Object.assign(result, { winner: 1 }), /the result is not/],
  [
    'a loss into an abort',
    ({ result }) => Object.assign(result, { winner: null, by: 'abort' }),
    /the result is not/,
  ],
])('a forger who changes %s and signs again is found out', (_, forge, cause) => {
  const record = resigned()
  forge(record)
  const forged = sign(record, FORGER_KEY)
  expect(verify(forged)).toEqual({
    finding: 'flawed',
    cause: expect.stringMatching(cause),
    signer: fingerprintOf(forged.publicKey),
  })
})

test('a forfeit and a challenge that never began are sound', () => {
  const [forfeit, unplayed] = [new Host(wizardly).seatAll(), new Host(wizardly)]
  while (!forfeit.match.result) forfeit.play('parry').timeOut()
  unplayed.sit('p0')
  unplayed.resign(0)
  expect([forfeit, unplayed].map(recordOf).map(verify)).toMatchObject([
    { finding: 'sound', record: { result: { by: 'forfeit' } } },
    { finding: 'sound', record: { result: { by: 'abort' } } },
  ])
})

test.each([
  [{ format: 3, novel: true }, 'the record has format 3, and this Wandplay reads 1 and 2'],
  [{ rulesVersion: 99 }, 'under version 99 of its rules, and this Wandplay has version'],
])('a record with %j is neither passed nor condemned', (change, cause) => {
  expect(verify(sign({ ...resigned(), ...change }, FORGER_KEY))).toMatchObject({
    finding: 'unknown',
    cause: expect.stringContaining(cause),
  })
})

test.each([
  ['"format"', '"verdict":"fair","format"'],
  ['"format"', '"__proto__":{},"format"'],
  ['"events":[', '"events":[1e999,'],
  ['"Ash"', '"\\ud800"'],
  [/"publicKey":.*/, `"publicKey":"01${'0'.repeat(62)}","signature":"01${'0'.repeat(126)}"}`],
])('replacing %s with %s is a flaw', (part, forged) => {
  const text = JSON.stringify(resigned()).replace(part, forged)
  expect(verify(JSON.parse(text)).finding).toBe('flawed')
})
