import { expect, test } from 'vitest'
import { ranked, spar } from './fixtures/spar.ts'

test('a success says which move beat which, and what it cost each', () => {
  expect(spar(['parry lunge']).told).toEqual([
    'Ash’s Parry turns Birch’s Lunge aside: Birch −1 Prestige; Ash +1 initiative next round.',
  ])
  expect(spar(['flick lunge']).told).toEqual([
    'Birch’s Lunge drives through Ash’s Flick: Ash −9 HP, disarmed; Birch +2 Prestige.',
  ])
})

test('initiative shows every throw, the winner’s die first, with modifiers', () => {
  expect(spar(['swish parry', 'flick flick 2 4 1 6']).told[0]).toBe(
    'Birch wins initiative, 4−2 to 2, then 6−2 to 1.',
  )
})

test('a perk that settles initiative is named', () => {
  expect(spar(['flick flick 2 2'], ranked('skilled')).told[0]).toBe(
    'Ash wins initiative, 2 to 2, as a Skilled duelist wins ties.',
  )
  expect(spar(['flick flick'], ranked('expert')).told[0]).toBe(
    'Ash wins initiative by rank, with no roll.',
  )
})

test('a fumble names the duty that was broken', () => {
  expect(spar(['feint flick', 'parry flick']).told).toEqual([
    'Ash fumbles Parry: a Feint must be followed by an attack.',
    'Birch’s Flick succeeds against the fumble: Ash −3 HP.',
  ])
})

test('a missed round and a fumble are told as a Nil', () => {
  expect(spar(['lunge flick', '- parry']).told).toEqual([
    'Ash lets the round go by.',
    'Birch fumbles Parry: only a Dodge recovers a fallen wand.',
    'Two fumbles are a Nil: −1 Prestige each.',
  ])
})

test('strokes, a recovered wand and penalties follow the outcome', () => {
  const rules = { caldwen: true }
  expect(spar(['feint dodge', 'lunge flick', 'parry dodge'], { rules }).told).toEqual([
    'Ash’s Parry and Birch’s Dodge cancel out: −1 Prestige each.',
    'Ash completes the Scorpion: +1 Prestige.',
    'Birch recovers the wand.',
    'Birch repeats Dodge: −1 Prestige by the Caldwen rule.',
  ])
})

test('a Master’s unopposed move is told as such', () => {
  const second = (move) => spar([`flick+${move} parry`], ranked('master')).told[1]
  expect(second('flick')).toBe('Ash’s Flick lands unopposed: Birch −3 HP.')
  expect(second('dodge')).toBe('Ash’s Dodge meets nothing, and has no effect.')
})
