import { describe, expect, test } from 'vitest'
import { spar, times } from './fixtures/spar.ts'

const sturdy = { duelists: [{ hp: 10 }, { hp: 100 }] }

test('a duelist is stunned when damage reaches their own HP', () => {
  expect(spar(times(9, 'parry flick')).result).toBeNull()
  expect(spar(times(10, 'parry flick')).result).toEqual({ winner: 1, by: 'stun' })
})

test('the first to +7 Prestige wins', () => {
  expect(spar(times(6, 'swish parry'), sturdy).result).toBeNull()
  expect(spar(times(7, 'swish parry'), sturdy).result).toEqual({ winner: 0, by: 'prestige' })
})

test('a stun comes before Prestige', () => {
  const duelists = [{ hp: 10 }, { hp: 14 }]
  expect(spar(times(7, 'swish parry'), { duelists }).result).toEqual({ winner: 0, by: 'stun' })
})

test('penalties are counted before the end is checked', () => {
  const rounds = [
    ...times(6, 'swish parry').flatMap((round) => ['flick parry', round]),
    'swish parry',
  ]
  const after = spar(rounds, { ...sturdy, rules: { gentlefolk: true } })
  expect([after.prestige[0], after.result]).toEqual([6, null])
})

describe('disgrace', () => {
  const rules = { disgrace: true }

  test('is off by default, and Prestige has no floor', () => {
    expect(spar(times(6, 'dodge swish'))).toMatchObject({ prestige: [-6, -12], result: null })
  })

  test('loses the duel at −7', () => {
    expect(spar(times(3, 'dodge swish'), { rules }).result).toBeNull()
    const { result } = spar([...times(3, 'dodge swish'), 'dodge dodge'], { rules })
    expect(result).toEqual({ winner: 0, by: 'disgrace' })
  })

  test('spares two who are level, until one falls behind', () => {
    const level = times(8, 'dodge dodge')
    expect(spar(level, { rules }).result).toBeNull()
    expect(spar([...level, 'swish dodge'], { rules }).result).toEqual({ winner: 1, by: 'disgrace' })
  })
})

describe('the round limit', () => {
  const rules = { roundLimit: 2 }

  test('is 60, where equals draw', () => {
    expect(spar(times(59, 'dodge dodge')).result).toBeNull()
    expect(spar(times(60, 'dodge dodge')).result).toEqual({ winner: null, by: 'limit' })
  })

  test('can be lifted', () => {
    expect(spar(times(100, 'dodge dodge'), { rules: { roundLimit: null } }).result).toBeNull()
  })

  test('goes to higher Prestige, whatever the wounds', () => {
    const after = spar(['dodge flick', 'parry lunge'], { rules })
    expect(after).toMatchObject({ damage: [3, 0], result: { winner: 0, by: 'limit' } })
  })

  test('then to the smaller share of own HP lost', () => {
    const duelists = [{ hp: 11 }, { hp: 12 }]
    const after = spar(['flick parry', 'parry flick'], { rules, duelists })
    expect(after).toMatchObject({ damage: [2, 2], result: { winner: 1, by: 'limit' } })
  })

  test('gives way to a stun in the last round', () => {
    const duelists = [{}, { hp: 6 }]
    expect(spar(times(2, 'flick parry'), { rules, duelists }).result.by).toBe('stun')
  })
})

describe('forfeit', () => {
  test('the third missed round in a row forfeits, before anything in it resolves', () => {
    const after = spar(times(3, '- flick'))
    expect(after).toMatchObject({ damage: [6, 0], result: { winner: 1, by: 'forfeit' } })
  })

  test('a move in between starts the count again', () => {
    expect(spar(['- flick', '- flick', 'dodge flick', '- flick', '- flick']).result).toBeNull()
  })

  test('is a draw when both reach it together', () => {
    expect(spar(times(3, '- -')).result).toEqual({ winner: null, by: 'forfeit' })
  })
})

test.each(['resignation', 'disqualification'])('%s loses the duel, even from a lead', (by) => {
  const withdrawals = [{ round: 2, seat: 0, by }]
  expect(spar(['lunge flick'], { withdrawals }).result).toEqual({ winner: 1, by })
})
