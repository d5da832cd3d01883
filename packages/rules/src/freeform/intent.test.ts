import { expect, test } from 'vitest'
import { REFEREE } from '../discipline.ts'
import { duelOf, play, resolve } from './fixtures/spar.ts'

const table = (caster = {}) => duelOf([caster, {}], { refereed: true, improvisingPenalty: 1 })
const ICE = [{ describe: 'The floor turns to ice', target: 1 }, null]

test('the game master is asked how hard a described spell is, and then what it does', () => {
  expect(resolve(table({ magic: 'good' }), ICE, []).question).toEqual({
    seat: REFEREE,
    prompt: 'Seat 1 casts “The floor turns to ice” on Seat 2. How hard is it?',
    options: [
      'Fair',
      'Poor',
      'Mediocre',
      'Good',
      'Beyond their skill',
      'Needs another round',
      'Disallow',
    ],
  })
  expect(resolve(table(), ICE, [], ['Good']).question.prompt).toMatch('What does “The floor')
})

test('a described spell is rolled at the table’s −1, and has the effect that was ruled', () => {
  const { wounds, strain } = play(table(), ICE, [1, 1, 0], ['Good', 'Bolt 2'])
  expect([wounds[1], strain[0]]).toEqual([2, 1])
})

test('mind control that was cast well may still be resisted by Willpower', () => {
  const moves = [{ describe: 'Obey me', schools: ['mind'] }, null]
  const { told } = play(table(), moves, [3, 0, 1], ['Good', 'Willpower resists'])
  expect(told.at(-1)).toBe('Birch resists the spell (Magic rolls Good, Willpower Great).')
})

test.each(['Disallow', 'Beyond their skill'])('“%s” ends it, with no roll and no cost', (no) => {
  expect(play(table(), ICE, [], [no]).state.duelists).toEqual(table().duelists)
})

test('the game master may ask for more time, and is reminded of it', () => {
  const { state } = play(table(), ICE, [], ['Needs another round'])
  expect(resolve(state, ICE, []).question.prompt).toMatch('already casting last round')
})

test('two described spells are ruled on in seat order', () => {
  const moves = [{ describe: 'Fog' }, { describe: 'Wind' }]
  expect(resolve(table(), moves, [], ['Disallow']).question.prompt).toBe(
    'Seat 2 casts “Wind”. How hard is it?',
  )
})

test('a spell aimed at a foe and ruled a guard protects its caster', () => {
  const { wounds } = play(table(), [ICE[0], 'firebolt'], [2, 2], ['Fair', 'Stop bolts'])
  expect(wounds).toEqual([0, 0])
})

test('the game master’s question calls characters by their names', () => {
  const duel = duelOf([{ name: 'Ysolde' }, { name: 'Rival' }], { refereed: true })
  expect(resolve(duel, ICE, []).question.prompt).toMatch(/^Ysolde casts .* on Rival\./)
})
