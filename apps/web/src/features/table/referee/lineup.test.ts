import { expect, test } from 'vitest'
import { freshName, handsOn, lineupOf } from './lineup.ts'

const SKIRMISH = { id: 'any', formal: false }
const hero = (id, more = {}) => ({ id, npc: false, sheets: { any: { unfit: null } }, ...more })
const foe = (id, more = {}) => hero(id, { npc: true, ...more })
const fighters = (lineup) =>
  lineup.flatMap(({ character, fights, side }) => (fights ? `${character.id}:${side}` : []))

test('the party meets the NPCs that are fit and have a sheet', () => {
  const characters = [
    foe('orc'),
    foe('corpse', { sheets: { any: { unfit: 'dead' } } }),
    foe('stranger', { sheets: {} }),
    hero('ash'),
  ]
  const parts = { corpse: { fights: true } }
  expect(fighters(lineupOf(characters, SKIRMISH, parts))).toEqual(['ash:0', 'orc:1'])
})

test('a formal duel takes one of each, and the last choices come first', () => {
  const characters = [hero('ash'), hero('birch'), foe('orc')]
  const formal = { ...SKIRMISH, formal: true }
  expect(fighters(lineupOf(characters, formal))).toEqual(['ash:0', 'orc:1'])
  const parts = { birch: { fights: true, side: 1 } }
  expect(fighters(lineupOf(characters, formal, parts))).toEqual(['ash:0', 'birch:1'])
})

test('a copy takes the next free number, within the length of a name', () => {
  const long = 'x'.repeat(24)
  const characters = ['Goblin', 'Goblin 2', long].map((name) => ({ name }))
  const names = ['Orc', 'Goblin', 'Goblin 2', long].map((name) => freshName(name, characters))
  expect(names).toEqual(['Orc', 'Goblin 3', 'Goblin 3', `${'x'.repeat(22)} 2`])
})

test('a player with two characters has the first that no bot plays', () => {
  const player = { id: 'p', name: 'Pat' }
  const characters = ['Ash', 'Birch'].map((name) => hero(name, { name, player }))
  const hands = (parts) =>
    lineupOf(characters, SKIRMISH, parts).map((part, _, all) => handsOn(part, all))
  expect(hands({})).toEqual(['Pat', 'You, as Pat has Ash'])
  expect(hands({ Ash: { bot: 'npc' } })).toEqual(['Pat', 'Pat'])
})
