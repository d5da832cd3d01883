import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pick } from '../dice.ts'
import { entropyBy } from './match.ts'
import { roundDice, sealOf, seedHashOf } from './seals.ts'
import { sha256 as inNode } from './sha256.node.ts'
import { sha256 as inBrowser } from './sha256.ts'

const sha256 = (text) => createHash('sha256').update(text).digest()
const throws = (roll, count, sides = 6) => Array.from({ length: count }, () => roll(sides))

test('the browser and Node hash alike', () => {
  const alike = (text) => inBrowser(text) === inNode(text)
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 200 }), alike), { seed: 1 })
})

test('anyone with SHA-256 can check the seed’s hash', () => {
  expect(seedHashOf('é')).toBe(sha256('["seed","é"]').toString('hex'))
})

test('a seal binds the match, round, seat, move and salt, in any order of fields', () => {
  const seal = sealOf({ match: 'm', round: 2, seat: 1, move: { b: 1, a: 2 }, salt: 's' })
  expect(seal).toBe(sha256('["move","m",2,1,{"a":2,"b":1},"s"]').toString('hex'))
})

test('anyone with the seed and the entropy can throw a round’s dice again', () => {
  const draw = (index) => sha256(`["dice","seed",["a",null],3,${index}]`).readUInt32BE()
  const expected = [0, 1, 2, 3, 4, 5].map((index) => (draw(index) % 20) + 1)
  expect(throws(roundDice('seed', ['a', null], 3), 6, 20)).toEqual(expected)
})

test('entropy counts from the round in which it arrived', () => {
  const entropy = [{ value: 'a', round: 1 }, { value: 'b', round: 3 }, null]
  expect(entropyBy(entropy, 2)).toEqual(['a', null, null])
  expect(entropyBy(entropy, 3)).toEqual(['a', 'b', null])
})

test('every face of a d6 is as likely as the next', () => {
  const values = throws(roundDice('seed', [], 1), 6000)
  const counts = [1, 2, 3, 4, 5, 6].map((face) => values.filter((value) => value === face).length)
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)
  expect(chiSquared).toBeLessThan(15.1) // The 1% level, with five degrees of freedom.
})

test('a die that does not divide the draw evenly still favours no faces', () => {
  // A plain remainder would put half of these throws in the lowest third.
  const values = throws(roundDice('seed', [], 1), 3000, 3 * 2 ** 30)
  expect(values.filter((value) => value <= 2 ** 30).length / 3000).toBeCloseTo(1 / 3, 1)
})

test('a die with no sides is refused, and never thrown for ever', () => {
  const roll = roundDice('seed', [], 1)
  expect(() => roll(0)).toThrow('No die has 0 sides')
  expect(() => pick([], roll)).toThrow('nothing to pick from')
})
