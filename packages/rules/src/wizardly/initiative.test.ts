import { describe, expect, test } from 'vitest'
import { ranked, spar } from './fixtures/spar.ts'

test('a tie is rolled again', () => {
  expect(spar(['flick flick 3 3 6 6 1 2']).winners).toEqual([1])
})

test('a Feint’s +2 counts in the next round', () => {
  expect(spar(['feint dodge', 'flick flick 3 4']).winners).toEqual([0])
  expect(spar(['feint dodge', 'flick flick 1 4']).winners).toEqual([1])
})

test('a Swish’s −2 slows the opponent in the next round', () => {
  expect(spar(['swish parry', 'flick flick 3 4']).winners).toEqual([0])
})

test('a modifier holds for a reroll too', () => {
  expect(spar(['feint dodge', 'flick flick 2 4 3 4']).winners).toEqual([0])
})

test('a modifier lasts one round, used or not', () => {
  expect(spar(['feint dodge', 'flick parry', 'flick flick 3 4']).winners).toEqual([1])
})

describe('perks', () => {
  test('a Skilled duelist wins a tie against a Basic one, but can be outrolled', () => {
    expect(spar(['flick flick 3 3'], ranked('basic', 'skilled')).winners).toEqual([1])
    expect(spar(['flick flick 4 3'], ranked('basic', 'skilled')).winners).toEqual([0])
  })

  test('a tie is judged with the modifiers added', () => {
    expect(spar(['feint dodge', 'flick flick 2 4'], ranked('basic', 'skilled')).winners).toEqual([
      1,
    ])
  })

  test('two Skilled duelists roll a tie again', () => {
    expect(spar(['flick flick 3 3 1 2'], ranked('skilled', 'skilled')).winners).toEqual([1])
  })

  test.each(['expert', 'master', 'grand-master'])('%s beats Skilled with no roll', (rank) => {
    expect(spar(['flick flick'], ranked('skilled', rank)).winners).toEqual([1])
  })

  test('an Expert and a Grand Master roll like equals', () => {
    expect(spar(['flick flick 3 3 2 1'], ranked('expert', 'grand-master')).winners).toEqual([0])
  })
})
